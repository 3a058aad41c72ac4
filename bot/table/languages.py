"""Choosing the language of the messages that only one person sees."""

from msgspec import Struct

from bot.texts import SOURCE, Language, languages


class Locale(Struct, frozen=True, omit_defaults=True):
    """What is known of a person's language."""

    chosen: Language | None = None
    app: Language | None = None

    def within(self, group_choice: Language | None, fallback: Language, *, alone: bool) -> Language:
        """Returns the language for this person in a chat that may have chosen one.

        Many people run their app in English, so that does not override a group's choice. For
        somebody `alone` in their private chat, the chat's choice is their own latest one.
        """
        app = None if group_choice and self.app == SOURCE else self.app
        for wish in (group_choice if alone else None, self.chosen, app, group_choice):
            if wish and wish in languages():
                return wish
        return fallback


UNKNOWN_LOCALE = Locale()
