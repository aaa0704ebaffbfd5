"""Writes the text of a valid module from seeds.

The text is written without llparse's model or printers, and in ways that LLVM would not print it.
It holds nothing that LLVM folds or upgrades, so LLVM's print of it can be compared with ours.
"""
