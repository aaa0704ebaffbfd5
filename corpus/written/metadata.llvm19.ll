; Tuples: merging, cycles, inline nodes, attachments, and metadata as an operand.
source_filename = "metadata"

@table = global i32 0, !custom !40, !absolute_symbol !{i64 0, i64 256}

declare i64 @llvm.read_register.i64(metadata) nocallback nofree nosync nounwind willreturn memory(read)

define i64 @tagged(ptr %p) !custom !7 !prof !{!"function_entry_count", i64 10} {
  %v = load i64, ptr %p, !custom !8, !noalias !{!21}, !alias.scope !{!22}, !tbaa !12
  %sp = call i64 @llvm.read_register.i64(metadata !{!"sp"})
  ret i64 %v, !annotation !{!"checked"}
}

!roots = !{!7, !8, !30}
!llvm.module.flags = !{!50}
!roots = !{!32, !33, !40}          ; a repeated list is appended

!7  = !{!"equal", i1 true}
!8  = !{!"equal", i1 true}         ; merges with !7
!9  = !{!"unreachable"}

!10 = !{!"root"}
!11 = !{!"long", !10, i64 0}
!12 = !{!11, !11, i64 0}

!20 = distinct !{!20, !"domain"}
!21 = distinct !{!21, !20}
!22 = !{!22, !20}                  ; holds itself, so becomes distinct

!30 = !{!31}
!31 = !{!30, null}
!32 = distinct !{}
!33 = distinct !{}
!40 = !{ptr @table, ptr @tagged, double 0.5, <2 x i8> <i8 1, i8 2>, ptr null, i8 poison, !{!{!{}}}}
!50 = !{i32 1, !"wchar_size", i32 4}
