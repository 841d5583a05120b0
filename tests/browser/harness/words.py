"""A host's steps with a list of their own."""

import re

from playwright.sync_api import expect


def ask_for_words(host):
    host.press("Words")
    host.press(re.compile("Use your own words|Add or replace words"))


def paste(host, text):
    ask_for_words(host)
    host.field("Paste words").fill(text)
    host.press("Preview")


def bring(host, content):
    ask_for_words(host)
    data = content if isinstance(content, bytes) else content.encode()
    host.field("choose a file").set_input_files(
        {"name": "words.csv", "mimeType": "text/csv", "buffer": data}
    )


def shows(host, words):
    expect(host.page.locator(".chips li:not(.struck) > :first-child")).to_have_text(words)


def switch(host, name):
    host.tap(host.page.get_by_role("checkbox", name=name))


def type_word(host, word):
    host.page.get_by_role("textbox", name="Word", exact=True).fill(word)
    host.press("Save")


def own_words(table):
    return table.get("words").json()["words"]
