"""The protocol's requests and notifications."""

from __future__ import annotations

import asyncio
import gc
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from llparse import __version__
from llparse.cli.lsp import colouring, completing, describing, findings, renaming
from llparse.cli.lsp.documents import Document
from llparse.cli.lsp.drafts import Draft
from llparse.ir.core.objects import Editable
from llparse.lower.loader import read_partly
from llparse.messages import EditError
from llparse.sourcemap import SourceMap
from llparse.syntax.names import Mention

# A check waits for a pause in the typing, so that a burst of keystrokes costs one.
_PAUSE_SECONDS = 0.2
_OBJECTS_BETWEEN_FULL_COLLECTIONS = 500_000


class _Protocol(LanguageServerProtocol):
    """Keeps the open documents, in place of pygls's workspace."""

    _server: _Server

    @lsp_method(types.TEXT_DOCUMENT_DID_OPEN)
    def lsp_text_document__did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        document = Document(params.text_document, self.workspace.position_codec)
        self._server.documents[document.uri] = document
        self._server.painters[document.uri] = colouring.Painter(document)
        self._server.check_after(0, document)

    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        document = self._server.documents[params.text_document.uri]
        for change in params.content_changes:
            document.apply(change)
        document.version = params.text_document.version
        self._server.check_after(_PAUSE_SECONDS, document)

    @lsp_method(types.TEXT_DOCUMENT_DID_CLOSE)
    def lsp_text_document__did_close(self, params: types.DidCloseTextDocumentParams) -> None:
        self._server.forget(params.text_document.uri)


class _Target(NamedTuple):
    """The name under the cursor."""

    document: Document
    draft: Draft
    mention: Mention

    def range(self, start: int, end: int) -> types.Range:
        return self.document.range(self.draft.source, start, end)

    def location(self, mention: Mention) -> types.Location:
        span = self.draft.names.span(mention.entry, mention.token)
        return types.Location(self.document.uri, self.range(*span))


class _Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("llparse", __version__, protocol_cls=_Protocol)
        self.documents: dict[str, Document] = {}
        self.painters: dict[str, colouring.Painter] = {}
        self._survivors = 0
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def check_after(self, seconds: float, document: Document) -> None:
        self._cancel_check(document.uri)
        loop = asyncio.get_running_loop()
        self._timers[document.uri] = loop.call_later(seconds, self._check, document)

    def forget(self, uri: str) -> None:
        self._cancel_check(uri)
        self.documents.pop(uri, None)
        self.painters.pop(uri, None)
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def target(self, uri: str, position: types.Position) -> _Target | None:
        document = self.documents.get(uri)
        if document is None or (found := document.draft_at(position)) is None:
            return None
        mention = found[0].names.mention_at(found[1])
        return _Target(document, found[0], mention) if mention else None

    def _cancel_check(self, uri: str) -> None:
        if timer := self._timers.pop(uri, None):
            timer.cancel()

    def _check(self, document: Document) -> None:
        found = findings.diagnostics(document)
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(document.uri, found, document.version)
        )
        self._collect_garbage()

    def _collect_garbage(self) -> None:
        """Free earlier models, since `main` turns the garbage collector off.

        A keystroke leaves little, and all of it young. The whole heap is searched only after
        many more objects have been made, as by full readings.
        """
        self._survivors += gc.get_count()[0]
        if self._survivors > _OBJECTS_BETWEEN_FULL_COLLECTIONS:
            self._survivors = 0
            gc.collect()
        else:
            self._survivors -= gc.collect(0)


_server = _Server()


def serve() -> int:
    """Return the exit status that the protocol asks for: 0 only after a `shutdown` request."""
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_no_refusal)
    gc.freeze()  # Freeing each check's model need not search the protocol's many classes.
    _server.start_io()
    return 0 if _server.protocol._shutdown else 1


@_server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def _saved(params: types.DidSaveTextDocumentParams) -> None:
    """The settings may have changed since the last check."""
    if document := _server.documents.get(params.text_document.uri):
        _server.check_after(_PAUSE_SECONDS, document)


@_server.feature(types.TEXT_DOCUMENT_DEFINITION)
def _definition(params: types.DefinitionParams) -> types.Location | None:
    target = _server.target(params.text_document.uri, params.position)
    if target is None:
        return None
    if written := target.draft.names.definition_of(target.mention.name):
        return target.location(written)
    unwritten = target.draft.source_map().meaning(
        target.mention.name
    )  # such as an entry block with no label
    if not isinstance(unwritten, Editable) or unwritten._origin < 0:
        return None
    start = target.draft.source.skip_blanks(unwritten._origin)
    return types.Location(target.document.uri, target.range(start, start))


@_server.feature(types.TEXT_DOCUMENT_REFERENCES)
def _references(params: types.ReferenceParams) -> list[types.Location] | None:
    target = _server.target(params.text_document.uri, params.position)
    if target is None:
        return None
    mentions = target.draft.names.mentions_of(target.mention.name)
    wants_all = params.context.include_declaration
    return [target.location(each) for each in mentions if wants_all or not each.is_definition]


@_server.feature(types.TEXT_DOCUMENT_HOVER)
def _hover(params: types.HoverParams) -> types.Hover | None:
    target = _server.target(params.text_document.uri, params.position)
    if target is None or not (
        text := describing.description(target.draft.source_map(), target.mention.name)
    ):
        return None
    capabilities = _server.client_capabilities.text_document
    formats = capabilities and capabilities.hover and capabilities.hover.content_format
    content = types.MarkupContent(types.MarkupKind.PlainText, text)
    if formats and types.MarkupKind.Markdown in formats:
        content = types.MarkupContent(types.MarkupKind.Markdown, describing.as_markdown(text))
    return types.Hover(content, target.location(target.mention).range)


@_server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
    target = _server.target(params.text_document.uri, params.position)
    if target is None:
        return None
    with _refusals_shown():
        start, end = renaming.editable_span(target.draft.names, target.mention)
    whole = target.location(target.mention).range  # The cursor may be on the sigil.
    return types.PrepareRenamePlaceholder(whole, target.draft.source.text[start:end])


@_server.feature(types.TEXT_DOCUMENT_RENAME)
def _rename(params: types.RenameParams) -> types.WorkspaceEdit | None:
    target = _server.target(params.text_document.uri, params.position)
    if target is None:
        return None
    document, draft = target.document, target.draft
    # The checks of a rename index the model, and such an index would not follow later keystrokes.
    source_map = SourceMap(read_partly(draft.source).module, draft.names)
    with _refusals_shown():
        changes = renaming.new_names(source_map, target.mention, params.new_name)
    in_code = renaming.in_code(draft.names, changes)
    replacements = {draft.offset + end: (draft.offset + start, new) for start, end, new in in_code}
    if test := document.lit_test():
        others = [each for each in document.drafts() if each is not draft]
        for start, end, new in renaming.in_check_lines(test, draft, others, changes):
            replacements.setdefault(end, (start, new))  # A block's label can look like a prefix.
    edits = [
        types.TextEdit(document.range(document.source, start, end), new)
        for end, (start, new) in sorted(replacements.items())
    ]
    return types.WorkspaceEdit({target.document.uri: edits})


@_server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol] | None:
    document = _server.documents.get(params.text_document.uri)
    if document is None:
        return None
    return [e for draft in document.drafts() for e in describing.outline(document, draft.names)]


@_server.feature(types.TEXT_DOCUMENT_FOLDING_RANGE)
def _folds(params: types.FoldingRangeParams) -> list[types.FoldingRange] | None:
    document = _server.documents.get(params.text_document.uri)
    if document is None:
        return None
    return [e for draft in document.drafts() for e in describing.folds(document, draft.names)]


@_server.feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)
def _highlights(params: types.DocumentHighlightParams) -> list[types.DocumentHighlight] | None:
    target = _server.target(params.text_document.uri, params.position)
    if target is None:
        return None
    kinds = {True: types.DocumentHighlightKind.Write, False: types.DocumentHighlightKind.Read}
    return [
        types.DocumentHighlight(target.location(each).range, kinds[each.is_definition])
        for each in target.draft.names.mentions_of(target.mention.name)
    ]


@_server.feature(
    types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=list("%@$!#"))
)
def _completion(params: types.CompletionParams) -> types.CompletionList | None:
    document = _server.documents.get(params.text_document.uri)
    if document is None or (found := document.draft_at(params.position)) is None:
        return None
    return completing.completions(document, found[0].names, found[1])


@_server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, colouring.LEGEND)
def _tokens(params: types.SemanticTokensParams) -> types.SemanticTokens | None:
    painter = _server.painters.get(params.text_document.uri)
    return painter.everything() if painter else None


@_server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL_DELTA, colouring.LEGEND)
def _changed_tokens(
    params: types.SemanticTokensDeltaParams,
) -> types.SemanticTokens | types.SemanticTokensDelta | None:
    painter = _server.painters.get(params.text_document.uri)
    return painter.changes_since(params.previous_result_id) if painter else None


@_server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, colouring.LEGEND)
def _tokens_in_range(params: types.SemanticTokensRangeParams) -> types.SemanticTokens | None:
    painter = _server.painters.get(params.text_document.uri)
    return painter.within(params.range) if painter else None


@_server.feature(types.TEXT_DOCUMENT_FORMATTING)
def _formatting(params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    document = _server.documents.get(params.text_document.uri)
    return None if document is None else findings.formatting_edits(document)


@contextmanager
def _refusals_shown() -> Iterator[None]:
    try:
        yield
    except EditError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from None


def _is_no_refusal(record: logging.LogRecord) -> bool:
    """pygls logs a traceback for each request that fails, as if the server were at fault."""
    error = record.exc_info[1] if record.exc_info else None
    return getattr(error, "code", None) != types.LSPErrorCodes.RequestFailed
