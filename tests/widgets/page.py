"""A stand-in for a widget's front end: it reads the synced traits."""

from tests.app.page import Sender


class Page(Sender):
    def __init__(self, widget):
        self.widget = widget

    @property
    def view(self):
        return self.widget._view

    def post(self, content):
        self.widget._handle_custom_msg(content, [])
