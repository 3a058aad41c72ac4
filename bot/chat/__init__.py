"""The only code that speaks to Telegram: updates in, toasts and painting out."""
