"""What the games' words and guides share. Their pictures share `render.kit`."""
