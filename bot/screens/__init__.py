"""From a scene to text and buttons. No I/O."""
