"""Points, monthly champions and leaderboards, from the stored records to the screens."""
