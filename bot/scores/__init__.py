"""Points, the month and the leaderboards, from the stored record to the screen."""
