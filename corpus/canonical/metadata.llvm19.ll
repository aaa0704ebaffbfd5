source_filename = "metadata"

@table = global i32 0, !absolute_symbol !0, !custom !1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i64 @llvm.read_register.i64(metadata) #0

define i64 @tagged(ptr %p) !prof !11 !custom !5 {
  %v = load i64, ptr %p, align 4, !tbaa !12, !alias.scope !15, !noalias !18, !custom !5
  %sp = call i64 @llvm.read_register.i64(metadata !20)
  ret i64 %v, !annotation !21
}

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(read) }

!roots = !{!5, !5, !6, !8, !9, !1}
!llvm.module.flags = !{!10}

!0 = !{i64 0, i64 256}
!1 = !{ptr @table, ptr @tagged, double 5.000000e-01, <2 x i8> <i8 1, i8 2>, ptr null, i8 poison, !2}
!2 = !{!3}
!3 = !{!4}
!4 = !{}
!5 = !{!"equal", i1 true}
!6 = !{!7}
!7 = !{!6, null}
!8 = distinct !{}
!9 = distinct !{}
!10 = !{i32 1, !"wchar_size", i32 4}
!11 = !{!"function_entry_count", i64 10}
!12 = !{!13, !13, i64 0}
!13 = !{!"long", !14, i64 0}
!14 = !{!"root"}
!15 = !{!16}
!16 = distinct !{!16, !17}
!17 = distinct !{!17, !"domain"}
!18 = !{!19}
!19 = distinct !{!19, !17}
!20 = !{!"sp"}
!21 = !{!"checked"}
