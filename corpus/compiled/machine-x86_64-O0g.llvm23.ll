; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.constant = type <{ i8, %union.anon }>
%union.anon = type { i64 }
%struct.instruction = type { i16, [2 x i8] }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@.str = private unnamed_addr constant [10 x i8] c"caf\C3\A9 \22\\\0A\00", align 1, !dbg !0
@pool = dso_local constant <{ %struct.constant, <{ i8, { ptr } }> }> <{ %struct.constant <{ i8 105, %union.anon { i64 -1 } }>, <{ i8, { ptr } }> <{ i8 115, { ptr } { ptr @.str } }> }>, align 16, !dbg !7
@run.handlers = internal constant [4 x ptr] [ptr blockaddress(@run, %19), ptr blockaddress(@run, %34), ptr blockaddress(@run, %57), ptr blockaddress(@run, %85)], align 16, !dbg !33
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1, !dbg !11

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @run(ptr noundef %0, i32 noundef %1) #0 !dbg !35 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !60, !DIExpression(), !61)
  store i32 %1, ptr %4, align 4
    #dbg_declare(ptr %4, !62, !DIExpression(), !63)
  %8 = load i32, ptr %4, align 4, !dbg !64
  %9 = zext i32 %8 to i64, !dbg !65
  %10 = call ptr @llvm.stacksave.p0(), !dbg !65
  store ptr %10, ptr %5, align 8, !dbg !65
  %11 = alloca i32, i64 %9, align 16, !dbg !65
  store i64 %9, ptr %6, align 8, !dbg !65
    #dbg_declare(ptr %6, !66, !DIExpression(), !68)
    #dbg_declare(ptr %11, !69, !DIExpression(), !73)
    #dbg_declare(ptr %7, !74, !DIExpression(), !76)
  store ptr %11, ptr %7, align 8, !dbg !76
  %12 = load ptr, ptr %3, align 8, !dbg !77
  %13 = load i16, ptr %12, align 4, !dbg !78
  %14 = and i16 %13, 3, !dbg !78
  %15 = zext i16 %14 to i32, !dbg !78
  %16 = zext i32 %15 to i64, !dbg !79
  %17 = getelementptr inbounds nuw [4 x ptr], ptr @run.handlers, i64 0, i64 %16, !dbg !79
  %18 = load ptr, ptr %17, align 8, !dbg !79
  br label %90, !dbg !80

19:                                               ; preds = %90
    #dbg_label(!81, !82)
  %20 = load ptr, ptr %3, align 8, !dbg !83
  %21 = load i16, ptr %20, align 4, !dbg !84
  %22 = ashr i16 %21, 3, !dbg !84
  %23 = sext i16 %22 to i32, !dbg !84
  %24 = load ptr, ptr %7, align 8, !dbg !85
  %25 = getelementptr inbounds nuw i32, ptr %24, i32 1, !dbg !85
  store ptr %25, ptr %7, align 8, !dbg !85
  store i32 %23, ptr %24, align 4, !dbg !86
  %26 = load ptr, ptr %3, align 8, !dbg !87
  %27 = getelementptr inbounds nuw %struct.instruction, ptr %26, i32 1, !dbg !87
  store ptr %27, ptr %3, align 8, !dbg !87
  %28 = load i16, ptr %27, align 4, !dbg !87
  %29 = and i16 %28, 3, !dbg !87
  %30 = zext i16 %29 to i32, !dbg !87
  %31 = zext i32 %30 to i64, !dbg !87
  %32 = getelementptr inbounds nuw [4 x ptr], ptr @run.handlers, i64 0, i64 %31, !dbg !87
  %33 = load ptr, ptr %32, align 8, !dbg !87
  br label %90, !dbg !87

34:                                               ; preds = %90
    #dbg_label(!88, !89)
  %35 = load ptr, ptr %7, align 8, !dbg !90
  %36 = getelementptr inbounds i32, ptr %35, i32 -1, !dbg !90
  store ptr %36, ptr %7, align 8, !dbg !90
  %37 = load ptr, ptr %7, align 8, !dbg !91
  %38 = getelementptr inbounds i32, ptr %37, i64 -1, !dbg !91
  %39 = load i32, ptr %38, align 4, !dbg !91
  %40 = load ptr, ptr %7, align 8, !dbg !93
  %41 = load i32, ptr %40, align 4, !dbg !94
  %42 = load ptr, ptr %7, align 8, !dbg !95
  %43 = getelementptr inbounds i32, ptr %42, i64 -1, !dbg !96
  %44 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %39, i32 %41), !dbg !96
  %45 = extractvalue { i32, i1 } %44, 1, !dbg !96
  %46 = extractvalue { i32, i1 } %44, 0, !dbg !96
  store i32 %46, ptr %43, align 4, !dbg !96
  br i1 %45, label %47, label %48, !dbg !97

47:                                               ; preds = %34
  call void @llvm.trap(), !dbg !98
  br label %48, !dbg !98

48:                                               ; preds = %47, %34
  %49 = load ptr, ptr %3, align 8, !dbg !99
  %50 = getelementptr inbounds nuw %struct.instruction, ptr %49, i32 1, !dbg !99
  store ptr %50, ptr %3, align 8, !dbg !99
  %51 = load i16, ptr %50, align 4, !dbg !99
  %52 = and i16 %51, 3, !dbg !99
  %53 = zext i16 %52 to i32, !dbg !99
  %54 = zext i32 %53 to i64, !dbg !99
  %55 = getelementptr inbounds nuw [4 x ptr], ptr @run.handlers, i64 0, i64 %54, !dbg !99
  %56 = load ptr, ptr %55, align 8, !dbg !99
  br label %90, !dbg !99

57:                                               ; preds = %90
    #dbg_label(!100, !101)
  %58 = load ptr, ptr %3, align 8, !dbg !102
  %59 = load i16, ptr %58, align 4, !dbg !104
  %60 = lshr i16 %59, 2, !dbg !104
  %61 = and i16 %60, 1, !dbg !104
  %62 = zext i16 %61 to i32, !dbg !104
  %63 = icmp ne i32 %62, 0, !dbg !102
  br i1 %63, label %64, label %69, !dbg !102

64:                                               ; preds = %57
  %65 = load ptr, ptr %3, align 8, !dbg !105
  %66 = load i16, ptr %65, align 4, !dbg !106
  %67 = ashr i16 %66, 3, !dbg !106
  %68 = sext i16 %67 to i32, !dbg !106
  call void (ptr, ...) @trace(ptr noundef @.str.1, i32 noundef %68, double noundef 5.000000e-01), !dbg !107
  br label %69, !dbg !107

69:                                               ; preds = %64, %57
  %70 = load ptr, ptr %3, align 8, !dbg !108
  %71 = load i16, ptr %70, align 4, !dbg !109
  %72 = ashr i16 %71, 3, !dbg !109
  %73 = sext i16 %72 to i32, !dbg !109
  %74 = load ptr, ptr %3, align 8, !dbg !110
  %75 = sext i32 %73 to i64, !dbg !110
  %76 = getelementptr inbounds %struct.instruction, ptr %74, i64 %75, !dbg !110
  store ptr %76, ptr %3, align 8, !dbg !110
  %77 = load ptr, ptr %3, align 8, !dbg !111
  %78 = getelementptr inbounds nuw %struct.instruction, ptr %77, i32 1, !dbg !111
  store ptr %78, ptr %3, align 8, !dbg !111
  %79 = load i16, ptr %78, align 4, !dbg !111
  %80 = and i16 %79, 3, !dbg !111
  %81 = zext i16 %80 to i32, !dbg !111
  %82 = zext i32 %81 to i64, !dbg !111
  %83 = getelementptr inbounds nuw [4 x ptr], ptr @run.handlers, i64 0, i64 %82, !dbg !111
  %84 = load ptr, ptr %83, align 8, !dbg !111
  br label %90, !dbg !111

85:                                               ; preds = %90
    #dbg_label(!112, !113)
  %86 = load ptr, ptr %7, align 8, !dbg !114
  %87 = getelementptr inbounds i32, ptr %86, i64 -1, !dbg !114
  %88 = load i32, ptr %87, align 4, !dbg !114
  %89 = load ptr, ptr %5, align 8, !dbg !115
  call void @llvm.stackrestore.p0(ptr %89), !dbg !115
  ret i32 %88, !dbg !115

90:                                               ; preds = %69, %48, %19, %2
  %91 = phi ptr [ %18, %2 ], [ %33, %19 ], [ %56, %48 ], [ %84, %69 ]
  indirectbr ptr %91, [label %19, label %34, label %57, label %85]
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #2

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

declare void @trace(ptr noundef, ...) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @sum(ptr noundef %0, ...) #0 !dbg !116 {
  %2 = alloca ptr, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca double, align 8
  %5 = alloca %struct.constant, align 1
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !120, !DIExpression(), !121)
    #dbg_declare(ptr %3, !122, !DIExpression(), !133)
  %6 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !134
  call void @llvm.va_start.p0(ptr %6), !dbg !134
    #dbg_declare(ptr %4, !135, !DIExpression(), !136)
  store double 0.000000e+00, ptr %4, align 8, !dbg !136
  br label %7, !dbg !137

7:                                                ; preds = %64, %1
  %8 = load ptr, ptr %2, align 8, !dbg !138
  %9 = load i8, ptr %8, align 1, !dbg !141
  %10 = icmp ne i8 %9, 0, !dbg !142
  br i1 %10, label %11, label %67, !dbg !142

11:                                               ; preds = %7
  %12 = load ptr, ptr %2, align 8, !dbg !143
  %13 = load i8, ptr %12, align 1, !dbg !145
  %14 = sext i8 %13 to i32, !dbg !145
  switch i32 %14, label %63 [
    i32 99, label %15
    i32 105, label %15
    i32 102, label %35
    i32 107, label %54
  ], !dbg !146

15:                                               ; preds = %11, %11
  %16 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !147
  %17 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %16, i32 0, i32 0, !dbg !147
  %18 = load i32, ptr %17, align 16, !dbg !147
  %19 = icmp ule i32 %18, 40, !dbg !147
  br i1 %19, label %20, label %25, !dbg !147

20:                                               ; preds = %15
  %21 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %16, i32 0, i32 3, !dbg !147
  %22 = load ptr, ptr %21, align 16, !dbg !147
  %23 = getelementptr i8, ptr %22, i32 %18, !dbg !147
  %24 = add i32 %18, 8, !dbg !147
  store i32 %24, ptr %17, align 16, !dbg !147
  br label %29, !dbg !147

25:                                               ; preds = %15
  %26 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %16, i32 0, i32 2, !dbg !147
  %27 = load ptr, ptr %26, align 8, !dbg !147
  %28 = getelementptr i8, ptr %27, i32 8, !dbg !147
  store ptr %28, ptr %26, align 8, !dbg !147
  br label %29, !dbg !147

29:                                               ; preds = %25, %20
  %30 = phi ptr [ %23, %20 ], [ %27, %25 ], !dbg !147
  %31 = load i32, ptr %30, align 4, !dbg !147
  %32 = sitofp i32 %31 to double, !dbg !147
  %33 = load double, ptr %4, align 8, !dbg !149
  %34 = fadd double %33, %32, !dbg !149
  store double %34, ptr %4, align 8, !dbg !149
  br label %63, !dbg !150

35:                                               ; preds = %11
  %36 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !151
  %37 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %36, i32 0, i32 1, !dbg !151
  %38 = load i32, ptr %37, align 4, !dbg !151
  %39 = icmp ule i32 %38, 160, !dbg !151
  br i1 %39, label %40, label %45, !dbg !151

40:                                               ; preds = %35
  %41 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %36, i32 0, i32 3, !dbg !151
  %42 = load ptr, ptr %41, align 16, !dbg !151
  %43 = getelementptr i8, ptr %42, i32 %38, !dbg !151
  %44 = add i32 %38, 16, !dbg !151
  store i32 %44, ptr %37, align 4, !dbg !151
  br label %49, !dbg !151

45:                                               ; preds = %35
  %46 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %36, i32 0, i32 2, !dbg !151
  %47 = load ptr, ptr %46, align 8, !dbg !151
  %48 = getelementptr i8, ptr %47, i32 8, !dbg !151
  store ptr %48, ptr %46, align 8, !dbg !151
  br label %49, !dbg !151

49:                                               ; preds = %45, %40
  %50 = phi ptr [ %43, %40 ], [ %47, %45 ], !dbg !151
  %51 = load double, ptr %50, align 8, !dbg !151
  %52 = load double, ptr %4, align 8, !dbg !152
  %53 = fadd double %52, %51, !dbg !152
  store double %53, ptr %4, align 8, !dbg !152
  br label %63, !dbg !153

54:                                               ; preds = %11
  %55 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !154
  %56 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %55, i32 0, i32 2, !dbg !154
  %57 = load ptr, ptr %56, align 8, !dbg !154
  %58 = getelementptr i8, ptr %57, i32 16, !dbg !154
  store ptr %58, ptr %56, align 8, !dbg !154
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %5, ptr align 1 %57, i64 9, i1 false), !dbg !154
  %59 = getelementptr inbounds nuw %struct.constant, ptr %5, i32 0, i32 1, !dbg !155
  %60 = load double, ptr %59, align 1, !dbg !156
  %61 = load double, ptr %4, align 8, !dbg !157
  %62 = fadd double %61, %60, !dbg !157
  store double %62, ptr %4, align 8, !dbg !157
  br label %63, !dbg !158

63:                                               ; preds = %54, %11, %49, %29
  br label %64, !dbg !159

64:                                               ; preds = %63
  %65 = load ptr, ptr %2, align 8, !dbg !160
  %66 = getelementptr inbounds nuw i8, ptr %65, i32 1, !dbg !160
  store ptr %66, ptr %2, align 8, !dbg !160
  br label %7, !dbg !161, !llvm.loop !162

67:                                               ; preds = %7
  %68 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !165
  call void @llvm.va_end.p0(ptr %68), !dbg !165
  %69 = load double, ptr %4, align 8, !dbg !166
  ret double %69, !dbg !167
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.dbg.cu = !{!9}
!llvm.module.flags = !{!53, !54, !55, !56, !57, !58}
!llvm.ident = !{!59}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "src/machine.c", directory: ".", checksumkind: CSK_MD5, checksum: "883b20b616742c8a4098a9911877ff29")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 10)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "pool", scope: !9, file: !2, line: 21, type: !16, isLocal: false, isDefinition: true)
!9 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !10, splitDebugInlining: false, nameTableKind: None)
!10 = !{!0, !7, !11}
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(scope: null, file: !2, line: 38, type: !13, isLocal: true, isDefinition: true)
!13 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 112, elements: !14)
!14 = !{!15}
!15 = !DISubrange(count: 14)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 144, elements: !31)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "constant", file: !2, line: 12, size: 72, elements: !19)
!19 = !{!20, !21}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !18, file: !2, line: 13, baseType: !4, size: 8)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "as", scope: !18, file: !2, line: 18, baseType: !22, size: 64, offset: 8)
!22 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !18, file: !2, line: 14, size: 64, elements: !23)
!23 = !{!24, !26, !28}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "whole", scope: !22, file: !2, line: 15, baseType: !25, size: 64)
!25 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!26 = !DIDerivedType(tag: DW_TAG_member, name: "real", scope: !22, file: !2, line: 16, baseType: !27, size: 64)
!27 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "text", scope: !22, file: !2, line: 17, baseType: !29, size: 64)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!31 = !{!32}
!32 = !DISubrange(count: 2)
!33 = !DIGlobalVariableExpression(var: !34, expr: !DIExpression())
!34 = distinct !DIGlobalVariable(name: "handlers", scope: !35, file: !2, line: 25, type: !48, isLocal: true, isDefinition: true)
!35 = distinct !DISubprogram(name: "run", scope: !2, file: !2, line: 24, type: !36, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !9, retainedNodes: !47)
!36 = !DISubroutineType(types: !37)
!37 = !{!38, !39, !38}
!38 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !40, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !41)
!41 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "instruction", file: !2, line: 6, size: 32, elements: !42)
!42 = !{!43, !45, !46}
!43 = !DIDerivedType(tag: DW_TAG_member, name: "opcode", scope: !41, file: !2, line: 7, baseType: !44, size: 2, flags: DIFlagBitField, extraData: i64 0)
!44 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!45 = !DIDerivedType(tag: DW_TAG_member, name: "traced", scope: !41, file: !2, line: 8, baseType: !44, size: 1, offset: 2, flags: DIFlagBitField, extraData: i64 0)
!46 = !DIDerivedType(tag: DW_TAG_member, name: "operand", scope: !41, file: !2, line: 9, baseType: !38, size: 13, offset: 3, flags: DIFlagBitField, extraData: i64 0)
!47 = !{!33}
!48 = !DICompositeType(tag: DW_TAG_array_type, baseType: !49, size: 256, elements: !51)
!49 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !50)
!50 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!51 = !{!52}
!52 = !DISubrange(count: 4)
!53 = !{i32 7, !"Dwarf Version", i32 5}
!54 = !{i32 2, !"Debug Info Version", i32 3}
!55 = !{i32 8, !"PIC Level", i32 2}
!56 = !{i32 7, !"PIE Level", i32 2}
!57 = !{i32 7, !"uwtable", i32 2}
!58 = !{i32 7, !"frame-pointer", i32 2}
!59 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!60 = !DILocalVariable(name: "code", arg: 1, scope: !35, file: !2, line: 24, type: !39)
!61 = !DILocation(line: 24, column: 35, scope: !35)
!62 = !DILocalVariable(name: "depth", arg: 2, scope: !35, file: !2, line: 24, type: !38)
!63 = !DILocation(line: 24, column: 45, scope: !35)
!64 = !DILocation(line: 26, column: 13, scope: !35)
!65 = !DILocation(line: 26, column: 3, scope: !35)
!66 = !DILocalVariable(name: "__vla_expr0", scope: !35, type: !67, flags: DIFlagArtificial)
!67 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!68 = !DILocation(line: 0, scope: !35)
!69 = !DILocalVariable(name: "stack", scope: !35, file: !2, line: 26, type: !70)
!70 = !DICompositeType(tag: DW_TAG_array_type, baseType: !38, elements: !71)
!71 = !{!72}
!72 = !DISubrange(count: !66)
!73 = !DILocation(line: 26, column: 7, scope: !35)
!74 = !DILocalVariable(name: "top", scope: !35, file: !2, line: 26, type: !75)
!75 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !38, size: 64)
!76 = !DILocation(line: 26, column: 22, scope: !35)
!77 = !DILocation(line: 27, column: 18, scope: !35)
!78 = !DILocation(line: 27, column: 24, scope: !35)
!79 = !DILocation(line: 27, column: 9, scope: !35)
!80 = !DILocation(line: 27, column: 3, scope: !35)
!81 = !DILabel(scope: !35, name: "push", file: !2, line: 28, column: 1)
!82 = !DILocation(line: 28, column: 1, scope: !35)
!83 = !DILocation(line: 29, column: 12, scope: !35)
!84 = !DILocation(line: 29, column: 18, scope: !35)
!85 = !DILocation(line: 29, column: 7, scope: !35)
!86 = !DILocation(line: 29, column: 10, scope: !35)
!87 = !DILocation(line: 30, column: 3, scope: !35)
!88 = !DILabel(scope: !35, name: "add", file: !2, line: 31, column: 1)
!89 = !DILocation(line: 31, column: 1, scope: !35)
!90 = !DILocation(line: 32, column: 6, scope: !35)
!91 = !DILocation(line: 33, column: 47, scope: !92)
!92 = distinct !DILexicalBlock(scope: !35, file: !2, line: 33, column: 7)
!93 = !DILocation(line: 33, column: 57, scope: !92)
!94 = !DILocation(line: 33, column: 56, scope: !92)
!95 = !DILocation(line: 33, column: 62, scope: !92)
!96 = !DILocation(line: 33, column: 24, scope: !92)
!97 = !DILocation(line: 33, column: 7, scope: !92)
!98 = !DILocation(line: 34, column: 5, scope: !92)
!99 = !DILocation(line: 35, column: 3, scope: !35)
!100 = !DILabel(scope: !35, name: "jump", file: !2, line: 36, column: 1)
!101 = !DILocation(line: 36, column: 1, scope: !35)
!102 = !DILocation(line: 37, column: 7, scope: !103)
!103 = distinct !DILexicalBlock(scope: !35, file: !2, line: 37, column: 7)
!104 = !DILocation(line: 37, column: 13, scope: !103)
!105 = !DILocation(line: 38, column: 28, scope: !103)
!106 = !DILocation(line: 38, column: 34, scope: !103)
!107 = !DILocation(line: 38, column: 5, scope: !103)
!108 = !DILocation(line: 39, column: 11, scope: !35)
!109 = !DILocation(line: 39, column: 17, scope: !35)
!110 = !DILocation(line: 39, column: 8, scope: !35)
!111 = !DILocation(line: 40, column: 3, scope: !35)
!112 = !DILabel(scope: !35, name: "halt", file: !2, line: 41, column: 1)
!113 = !DILocation(line: 41, column: 1, scope: !35)
!114 = !DILocation(line: 42, column: 10, scope: !35)
!115 = !DILocation(line: 43, column: 1, scope: !35)
!116 = distinct !DISubprogram(name: "sum", scope: !2, file: !2, line: 45, type: !117, scopeLine: 45, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !9, retainedNodes: !119)
!117 = !DISubroutineType(types: !118)
!118 = !{!27, !29, null}
!119 = !{}
!120 = !DILocalVariable(name: "kinds", arg: 1, scope: !116, file: !2, line: 45, type: !29)
!121 = !DILocation(line: 45, column: 24, scope: !116)
!122 = !DILocalVariable(name: "arguments", scope: !116, file: !2, line: 46, type: !123)
!123 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !2, baseType: !124)
!124 = !DICompositeType(tag: DW_TAG_array_type, baseType: !125, size: 192, elements: !131)
!125 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !126)
!126 = !{!127, !128, !129, !130}
!127 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !125, file: !2, line: 46, baseType: !44, size: 32)
!128 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !125, file: !2, line: 46, baseType: !44, size: 32, offset: 32)
!129 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !125, file: !2, line: 46, baseType: !50, size: 64, offset: 64)
!130 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !125, file: !2, line: 46, baseType: !50, size: 64, offset: 128)
!131 = !{!132}
!132 = !DISubrange(count: 1)
!133 = !DILocation(line: 46, column: 21, scope: !116)
!134 = !DILocation(line: 47, column: 3, scope: !116)
!135 = !DILocalVariable(name: "total", scope: !116, file: !2, line: 48, type: !27)
!136 = !DILocation(line: 48, column: 10, scope: !116)
!137 = !DILocation(line: 49, column: 3, scope: !116)
!138 = !DILocation(line: 49, column: 11, scope: !139)
!139 = distinct !DILexicalBlock(scope: !140, file: !2, line: 49, column: 3)
!140 = distinct !DILexicalBlock(scope: !116, file: !2, line: 49, column: 3)
!141 = !DILocation(line: 49, column: 10, scope: !139)
!142 = !DILocation(line: 49, column: 3, scope: !140)
!143 = !DILocation(line: 50, column: 14, scope: !144)
!144 = distinct !DILexicalBlock(scope: !139, file: !2, line: 49, column: 27)
!145 = !DILocation(line: 50, column: 13, scope: !144)
!146 = !DILocation(line: 50, column: 5, scope: !144)
!147 = !DILocation(line: 53, column: 16, scope: !148)
!148 = distinct !DILexicalBlock(scope: !144, file: !2, line: 50, column: 21)
!149 = !DILocation(line: 53, column: 13, scope: !148)
!150 = !DILocation(line: 54, column: 7, scope: !148)
!151 = !DILocation(line: 56, column: 16, scope: !148)
!152 = !DILocation(line: 56, column: 13, scope: !148)
!153 = !DILocation(line: 57, column: 7, scope: !148)
!154 = !DILocation(line: 59, column: 16, scope: !148)
!155 = !DILocation(line: 59, column: 61, scope: !148)
!156 = !DILocation(line: 59, column: 64, scope: !148)
!157 = !DILocation(line: 59, column: 13, scope: !148)
!158 = !DILocation(line: 60, column: 5, scope: !148)
!159 = !DILocation(line: 61, column: 3, scope: !144)
!160 = !DILocation(line: 49, column: 23, scope: !139)
!161 = !DILocation(line: 49, column: 3, scope: !139)
!162 = distinct !{!162, !142, !163, !164}
!163 = !DILocation(line: 61, column: 3, scope: !140)
!164 = !{!"llvm.loop.mustprogress"}
!165 = !DILocation(line: 62, column: 3, scope: !116)
!166 = !DILocation(line: 63, column: 10, scope: !116)
!167 = !DILocation(line: 63, column: 3, scope: !116)
