"""Holds both sides to aiogram's models, which are generated from the Bot API reference."""

import aiogram.methods
from pydantic import BaseModel, TypeAdapter

_RESULTS = {}


def unknown_fields(value):
    if isinstance(value, BaseModel):
        nested = (getattr(value, name) for name in value.model_fields_set)
        return [*(value.model_extra or ()), *(name for v in nested for name in unknown_fields(v))]
    if isinstance(value, list):
        return [name for item in value for name in unknown_fields(item)]
    return []


def validate(call):
    method = getattr(aiogram.methods, call.method[0].upper() + call.method[1:])
    assert not unknown_fields(method.model_validate(call.fields)), call
    if call.status == 200:
        if method not in _RESULTS:
            _RESULTS[method] = TypeAdapter(method.__returning__)
        assert not unknown_fields(_RESULTS[method].validate_python(call.result)), call
