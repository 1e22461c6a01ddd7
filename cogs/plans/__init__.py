"""Planning out of turn: `/plan`, its panel, the list of plans, and what a turn opens with."""
