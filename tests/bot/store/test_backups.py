from datetime import date

from bot.store import backups, migrate


def test_backups_go_in_the_order_taken_whatever_their_dates(tmp_path):
    migrate.migrate(database := tmp_path / "longtable.db")
    folder, kept = tmp_path / "backups", []
    for day in (date(2037, 1, 1), date(2027, 1, 1), date(1970, 1, 1), date(2027, 1, 2)):
        backups.daily_backup(database, folder, day, keep=2)
        kept = [*kept, f"daily-{day}.db"][-2:]
        assert [path.name for path in backups.dailies(folder)] == kept
