"""What a table chooses before it starts, and the version of the rules that it keeps."""

from rules.game import Option

VERSION = 1
OPTIONS = (Option("rules", ("published", "sheet")), Option("tribes", ("common", "unique")))
