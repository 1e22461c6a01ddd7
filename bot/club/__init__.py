"""What spans tables: lists, results and ratings, and the settings of people and servers."""
