"""What the verifier asks of the calls of single intrinsics. Names lack `llvm.` and suffixes."""

INVOKABLE = (
    *("donothing", "seh.", "coro.resume", "coro.destroy", "coro.await.suspend.", "wasm."),
    *("experimental.patchpoint", "experimental.gc.statepoint"),
)
