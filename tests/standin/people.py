"""Acting as a user. Every action returns at once with an `Act`, whose answer can be awaited."""

from typing import NamedTuple

from tests.standin.limits import INPUT, length, modal_field
from tests.standin.world import APP_ID, BOT, DM, EPHEMERAL, STAMP, Act, Channel, Message, snowflake

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
GUILD_MESSAGES, DIRECT_MESSAGES = 1 << 9, 1 << 12
MANAGE_MESSAGES = 1 << 13
# View the channel, send messages, embed links, attach files, read history, send in threads.
EVERYDAY = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 38


class Upload(NamedTuple):
    name: str
    data: bytes


class User:
    def __init__(self, discord, name, channel, moderator):
        self.discord, self.name, self.channel = discord, name, channel
        self.id = snowflake()
        self.permissions = EVERYDAY | (MANAGE_MESSAGES if moderator else 0)
        self.dm = discord.add(Channel(None, DM, recipient=self))
        self.received = []

    @property
    def inbox(self):
        """The visible messages meant for this user: answers, DMs, and channel messages that name them."""
        return [message for message in self.received if message.shown]

    def json(self):
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None}

    def _member(self):
        return {"roles": [], "flags": 0, "joined_at": STAMP, "permissions": str(self.permissions)}

    def _interact(self, kind, data, channel, source=None):
        act = Act(self, channel, kind, source)
        self.discord.acts[act.token] = act
        event = {
            "id": str(act.id),
            "application_id": str(APP_ID),
            "type": kind,
            "token": act.token,
            "version": 1,
            "data": data,
            "channel": channel.json(),
            "channel_id": str(channel.id),
            "app_permissions": str(EVERYDAY),
            "attachment_size_limit": self.discord.file_limit,
            "context": 0 if channel.guild_id else 1,
            "authorizing_integration_owners": {"0": str(channel.guild_id or 0)} if channel.has_bot else {"1": self.id},
        }
        if channel.guild_id:
            guild = {"id": str(channel.guild_id), "features": []}
            event |= {"guild_id": guild["id"], "guild": guild, "member": self._member() | {"user": self.json()}}
        else:
            event["user"] = self.json()
        if source:
            event["message"] = source.json()
        self.discord.gateway.dispatch(channel.guild_id, "INTERACTION_CREATE", event)
        return act

    def _invocation(self, name, values, focused=None):
        """What Discord's client would send, having checked the options against the registered command."""
        top, *path = name.split()
        command = spec = self.discord.commands[top]
        data = holder = {"id": command["id"], "name": top, "type": 1, "resolved": {"attachments": {}}}
        for word in path:
            spec = next(option for option in spec["options"] if option["name"] == word)
            holder["options"] = [{"name": word, "type": spec["type"]}]
            holder = holder["options"][0]
        specs = {option["name"]: option for option in spec.get("options", [])}
        missing = [key for key, option in specs.items() if option.get("required") and key not in values]
        assert focused or not missing, f"/{name} needs {missing}"
        holder["options"] = []
        for key, value in values.items():
            option = specs[key]
            if isinstance(value, Upload):
                attachment = self.discord.host(*value)
                value = attachment["id"]
                data["resolved"]["attachments"][value] = attachment
            elif "choices" in option:
                assert value in [choice["value"] for choice in option["choices"]], f"{key} has no choice {value!r}"
            elif isinstance(value, str):
                assert len(value) <= option.get("max_length", 6000), f"{key} is too long"
            else:
                assert option.get("min_value", value) <= value <= option.get("max_value", value)
            holder["options"].append({"name": key, "type": option["type"], "value": value, "focused": key == focused})
        return data

    def command(self, name, /, where=None, **options):
        """A slash command, such as "cookbook show". An attachment is an `Upload`."""
        return self._interact(COMMAND, self._invocation(name, options), where or self.channel)

    async def complete(self, name, option, typed, **others):
        """The values that autocomplete offers."""
        act = self._interact(AUTOCOMPLETE, self._invocation(name, others | {option: typed}, option), self.channel)
        return [choice["value"] for choice in (await act.done()).choices]

    def context_menu(self, name, message):
        target = {"target_id": str(message.id), "resolved": {"messages": {str(message.id): message.json()}}}
        data = {"id": self.discord.commands[name]["id"], "name": name, "type": 3} | target
        return self._interact(COMMAND, data, message.channel)

    def press(self, message, label, *chosen):
        """Press a button, or choose options by label or value from the menu with this placeholder."""
        assert not message.flags & EPHEMERAL or message.act.user is self, "that message is private to someone else"
        control = message.controls[label]
        assert not control.get("disabled"), f"{label} is disabled"
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if "options" in control:
            data["values"] = _values(control, chosen)
        return self._interact(COMPONENT, data, message.channel, message)

    async def fill(self, act, **answers):
        """Submit the modal that `act` opened, by its fields' ids. Fields left out keep what they showed."""
        modal, parts = (await act.done()).modal, []
        assert modal, f"no modal opened, but {act.messages}"
        for control in map(modal_field, modal["components"]):
            key = control["custom_id"]
            if control["type"] == INPUT:
                given = {"value": answers.pop(key, control.get("value") or "")}
                assert length(given["value"]) <= (control.get("max_length") or 4000), f"{key} is too long"
            else:
                shown = [option["value"] for option in control["options"] if option.get("default")]
                given = {"values": _values(control, answers.pop(key, shown))}
            assert any(given.values()) or not control.get("required", True), f"{key} is required"
            parts.append({"type": 18, "component": {"type": control["type"], "custom_id": key} | given})
        assert not answers, f"the modal has no field {list(answers)}"
        data = {"custom_id": modal["custom_id"], "components": parts}
        return self._interact(MODAL_SUBMIT, data, act.channel, act.source)

    def say(self, text, where=None, mention=True, reply_to=None, files=()):
        """Write a message, which in a server starts with a mention of the bot unless it replies to the bot."""
        channel = reply_to.channel if reply_to else where or self.channel
        to_bot = reply_to and reply_to.author is BOT
        content = f"<@{APP_ID}> {text}" if mention and channel.guild_id and not to_bot else text
        message = Message(channel, self.json(), content, reply_to=reply_to)
        message.attachments = [self.discord.host(*file) for file in files]
        message.act = Act(self, channel, source=message)
        self.discord.messages[message.id] = message
        event = message.json()
        if f"<@{APP_ID}>" in content or (mention and to_bot):
            event["mentions"] = [BOT]
        elif channel.guild_id:
            # This is all that a bot without the message content intent sees.
            event |= {"content": "", "attachments": []}
        if channel.guild_id and reply_to and not to_bot:
            event["referenced_message"] |= {"content": "", "attachments": []}
        if channel.guild_id:
            event |= {"guild_id": str(channel.guild_id), "member": self._member()}
        if channel.has_bot:
            intent = GUILD_MESSAGES if channel.guild_id else DIRECT_MESSAGES
            self.discord.gateway.dispatch(channel.guild_id, "MESSAGE_CREATE", event, intent)
        return message.act


def _values(menu, chosen):
    values = {option[key]: option["value"] for option in menu["options"] for key in ("label", "value")}
    assert len(chosen) <= menu.get("max_values", 1)
    return [values[choice] for choice in chosen]
