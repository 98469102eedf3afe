"""The server under pytest-lsp's client presets, which fail on what a client does not support."""

import asyncio

import pytest
import pytest_lsp
from lsprotocol import types
from meta_model import check_session, faults, recorder, requires_meta_model
from support import PATIENCE

PRESETS = ["neovim@v0.6.1", "neovim", "visual-studio-code", "emacs"]
TEXT = "We recieve https://example.org and recieve a blorptang.\n\nWe recieve unfortunatel"

pytestmark = pytest.mark.filterwarnings("error::pytest_lsp.LspSpecificationWarning")


def at(line, character):
    return types.Position(line, character)


async def use_every_feature(user, capabilities, more=None):
    config = pytest_lsp.ClientServerConfig([str(recorder(user)), "lsp"], server_env=user.env)
    client = await config.start()
    try:
        await run_session(client, user, capabilities, more)
    finally:
        client.protocol.writer.close()
        await client.stop()


async def run_session(client, user, capabilities, more):
    client.feature(types.WORKSPACE_APPLY_EDIT)(lambda _: types.ApplyWorkspaceEditResult(False))
    settings = {"autocorrect": True, "inlinePrediction": True, "dataDetection": True}
    await client.initialize_session(
        types.InitializeParams(
            capabilities, root_uri=user.project.as_uri(), initialization_options=settings
        )
    )
    uri = user.write("a b.md", TEXT).as_uri()
    document = types.TextDocumentIdentifier(uri)
    item = types.TextDocumentItem(uri, "markdown", 1, TEXT)
    client.text_document_did_open(types.DidOpenTextDocumentParams(item))
    await until(lambda: client.diagnostics.get(uri))
    diagnostic = client.diagnostics[uri][0]
    assert diagnostic.range == types.Range(at(0, 3), at(0, 10))

    context = types.CodeActionContext([diagnostic])
    actions = await client.text_document_code_action_async(
        types.CodeActionParams(document, diagnostic.range, context)
    )
    assert actions[0].title == 'Change to "receive"'
    end = at(2, 23)
    completions = await client.text_document_completion_async(types.CompletionParams(document, end))
    assert completions.items[0].label == "unfortunately"
    [link] = await client.text_document_document_link_async(types.DocumentLinkParams(document))
    assert link.target == "https://example.org"
    if more:
        await more(client, document, end)
    await client.shutdown_session()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.02)


@pytest.mark.asyncio
@pytest.mark.parametrize("preset", PRESETS)
async def test_client_preset(user, preset):
    await use_every_feature(user, pytest_lsp.client_capabilities(preset))


async def use_the_rest(client, document, end):
    context = types.InlineCompletionContext(types.InlineCompletionTriggerKind.Automatic)
    predictions = await client.text_document_inline_completion_async(
        types.InlineCompletionParams(context=context, text_document=document, position=end)
    )
    assert predictions.items
    change = types.TextDocumentContentChangePartial(types.Range(end, end), " ")
    versioned = types.VersionedTextDocumentIdentifier(version=2, uri=document.uri)
    client.text_document_did_change(types.DidChangeTextDocumentParams(versioned, [change]))
    options = types.FormattingOptions(4, True)
    assert await client.text_document_on_type_formatting_async(
        types.DocumentOnTypeFormattingParams(document, at(2, 11), " ", options)
    )
    for key_count, key in enumerate("a seperate "):
        place = at(2, 24 + key_count)
        change = types.TextDocumentContentChangePartial(types.Range(place, place), key)
        versioned = types.VersionedTextDocumentIdentifier(version=3 + key_count, uri=document.uri)
        client.text_document_did_change(types.DidChangeTextDocumentParams(versioned, [change]))
    # With no token the server asks for one, and may be done before the answer.
    for token in [None, "mine"]:
        await client.workspace_execute_command_async(
            types.ExecuteCommandParams("spellwright.checkWorkspace", work_done_token=token)
        )
    client.text_document_did_save(types.DidSaveTextDocumentParams(document))
    client.text_document_did_close(types.DidCloseTextDocumentParams(document))
    client.text_document_did_close(types.DidCloseTextDocumentParams(document))
    await until(lambda: client.messages and client.log_messages)


@requires_meta_model
@pytest.mark.asyncio
async def test_messages_follow_the_meta_model(user):
    user.write("sub/.spellwright.json", '{"langauges": []}')
    user.write("sub/closed.md", TEXT)
    capabilities = pytest_lsp.client_capabilities("visual-studio-code")
    # As for Helix, substitutions are then pushed.
    capabilities.text_document.on_type_formatting = None
    await use_every_feature(user, capabilities, use_the_rest)
    assert check_session(user, sides=["server"]) >= {
        "$/progress",
        "textDocument/publishDiagnostics",
        "window/logMessage",
        "window/showMessage",
        "window/workDoneProgress/create",
        "workspace/applyEdit",
        "workspace/configuration",
    }


@requires_meta_model
def test_the_meta_model_check_finds_faults():
    place = {"line": 0, "character": -1}
    diagnostic = {"range": {"start": place}, "message": "", "severity": 9, "colour": "red"}
    assert len(faults(diagnostic, {"kind": "reference", "name": "Diagnostic"}, "")) == 4
