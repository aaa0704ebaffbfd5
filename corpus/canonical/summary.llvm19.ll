source_filename = "<stdin>"

^0 = module: (path: "main.o", hash: (1, 2, 3, 4, 5))
^1 = module: (path: "util.o", hash: (0, 0, 0, 0, 0))
^2 = gv: (guid: 10, summaries: (function: (module: ^0, flags: (linkage: external, visibility: default, notEligibleToImport: 0, live: 1, dsoLocal: 1, canAutoHide: 0, importType: definition), insts: 12, calls: ((callee: ^3, hotness: hot), (callee: ^2, tail: 1)), refs: (readonly ^4))))
^3 = gv: (guid: 20, summaries: (function: (module: ^1, flags: (linkage: linkonce_odr, visibility: hidden, notEligibleToImport: 0, live: 0, dsoLocal: 1, canAutoHide: 1, importType: definition), insts: 1, funcFlags: (readNone: 1, readOnly: 0, noRecurse: 1, returnDoesNotAlias: 0, noInline: 0, alwaysInline: 0, noUnwind: 1, mayThrow: 0, hasUnknownCall: 0, mustBeUnreachable: 0))))
^4 = gv: (guid: 30, summaries: (variable: (module: ^1, flags: (linkage: internal, visibility: default, notEligibleToImport: 0, live: 0, dsoLocal: 1, canAutoHide: 0, importType: definition), varFlags: (readonly: 1, writeonly: 0, constant: 1))))
^5 = gv: (guid: 40, summaries: (alias: (module: ^1, flags: (linkage: weak, visibility: default, notEligibleToImport: 0, live: 0, dsoLocal: 0, canAutoHide: 0, importType: definition), aliasee: ^3)))
^6 = flags: 1
^7 = blockcount: 3
