"""Tables that friends reach by a link or an inline board, from the request to the screen."""
