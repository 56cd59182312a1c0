"""A reply's buttons as an inline keyboard, and what a pressed one says.

Callback data is `=PAYLOAD`, or `#DIGEST` for a payload that is too long and is kept in the storage.
A question's buttons start with its turn, because they stay on the screen: a second tap on 都没有
must not answer the next question unseen.
"""

import hashlib
import re

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import InlineKeyboardButtonLimit

from bot.channels.messaging import Patient
from core.reply import Reply

_DATA = re.compile(r"(?P<turn>\d*)(?:=(?P<payload>.*)|#(?P<digest>\w+))", re.DOTALL)
_ROW_CHARACTERS = 16  # What a phone shows without cutting titles short.
_MOST_IN_A_ROW = 3


async def keyboard(patient: Patient, reply: Reply, turn: str) -> InlineKeyboardMarkup | None:
    question = turn if reply.summary.kind == "question" else ""
    if reply.summary.kind != "error":  # After a refusal, the question still stands.
        await patient.keep("question", question)
    keys = [
        InlineKeyboardButton(b.title, callback_data=await _data(patient, b.payload, question))
        for b in reply.buttons
    ]
    if not keys:
        return None
    across = _ROW_CHARACTERS // max(len(key.text) for key in keys)
    across = min(max(across, 1), _MOST_IN_A_ROW)
    return InlineKeyboardMarkup([keys[i : i + across] for i in range(0, len(keys), across)])


async def awaits_an_answer(patient: Patient) -> bool:
    return bool(await patient.recall("question"))


def written_in(data: str) -> str:
    """What a button says, as far as that can be told without the storage."""
    return data.partition("=")[2]


async def pressed(patient: Patient, data: str) -> str | None:
    """None if the button's question has passed, or its payload has expired or been erased."""
    button = _DATA.fullmatch(data)
    if not button or (button["turn"] and button["turn"] != await patient.recall("question")):
        return None
    return button["payload"] or await patient.recall(f"button:{button['digest']}")


async def _data(patient: Patient, payload: str, question: str) -> str:
    data = f"{question}={payload}"
    if len(data.encode()) <= InlineKeyboardButtonLimit.MAX_CALLBACK_DATA:
        return data
    digest = hashlib.blake2s(payload.encode(), digest_size=12).hexdigest()
    await patient.keep(f"button:{digest}", payload)
    return f"{question}#{digest}"
