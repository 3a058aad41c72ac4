"""The screens that all games share. They turn a scene into text and buttons, without any I/O."""
