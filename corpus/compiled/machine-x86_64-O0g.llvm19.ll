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
@run.handlers = internal constant [4 x ptr] [ptr blockaddress(@run, %19), ptr blockaddress(@run, %34), ptr blockaddress(@run, %57), ptr blockaddress(@run, %85)], align 16, !dbg !11
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1, !dbg !31

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @run(ptr noundef %0, i32 noundef %1) #0 !dbg !13 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !61, !DIExpression(), !62)
  store i32 %1, ptr %4, align 4
    #dbg_declare(ptr %4, !63, !DIExpression(), !64)
  %8 = load i32, ptr %4, align 4, !dbg !65
  %9 = zext i32 %8 to i64, !dbg !66
  %10 = call ptr @llvm.stacksave.p0(), !dbg !66
  store ptr %10, ptr %5, align 8, !dbg !66
  %11 = alloca i32, i64 %9, align 16, !dbg !66
  store i64 %9, ptr %6, align 8, !dbg !66
    #dbg_declare(ptr %6, !67, !DIExpression(), !69)
    #dbg_declare(ptr %11, !70, !DIExpression(), !74)
    #dbg_declare(ptr %7, !75, !DIExpression(), !77)
  store ptr %11, ptr %7, align 8, !dbg !77
  %12 = load ptr, ptr %3, align 8, !dbg !78
  %13 = load i16, ptr %12, align 4, !dbg !79
  %14 = and i16 %13, 3, !dbg !79
  %15 = zext i16 %14 to i32, !dbg !79
  %16 = zext i32 %15 to i64, !dbg !80
  %17 = getelementptr inbounds [4 x ptr], ptr @run.handlers, i64 0, i64 %16, !dbg !80
  %18 = load ptr, ptr %17, align 8, !dbg !80
  br label %90, !dbg !81

19:                                               ; preds = %90
    #dbg_label(!82, !83)
  %20 = load ptr, ptr %3, align 8, !dbg !84
  %21 = load i16, ptr %20, align 4, !dbg !85
  %22 = ashr i16 %21, 3, !dbg !85
  %23 = sext i16 %22 to i32, !dbg !85
  %24 = load ptr, ptr %7, align 8, !dbg !86
  %25 = getelementptr inbounds i32, ptr %24, i32 1, !dbg !86
  store ptr %25, ptr %7, align 8, !dbg !86
  store i32 %23, ptr %24, align 4, !dbg !87
  %26 = load ptr, ptr %3, align 8, !dbg !88
  %27 = getelementptr inbounds %struct.instruction, ptr %26, i32 1, !dbg !88
  store ptr %27, ptr %3, align 8, !dbg !88
  %28 = load i16, ptr %27, align 4, !dbg !88
  %29 = and i16 %28, 3, !dbg !88
  %30 = zext i16 %29 to i32, !dbg !88
  %31 = zext i32 %30 to i64, !dbg !88
  %32 = getelementptr inbounds [4 x ptr], ptr @run.handlers, i64 0, i64 %31, !dbg !88
  %33 = load ptr, ptr %32, align 8, !dbg !88
  br label %90, !dbg !88

34:                                               ; preds = %90
    #dbg_label(!89, !90)
  %35 = load ptr, ptr %7, align 8, !dbg !91
  %36 = getelementptr inbounds i32, ptr %35, i32 -1, !dbg !91
  store ptr %36, ptr %7, align 8, !dbg !91
  %37 = load ptr, ptr %7, align 8, !dbg !92
  %38 = getelementptr inbounds i32, ptr %37, i64 -1, !dbg !92
  %39 = load i32, ptr %38, align 4, !dbg !92
  %40 = load ptr, ptr %7, align 8, !dbg !94
  %41 = load i32, ptr %40, align 4, !dbg !95
  %42 = load ptr, ptr %7, align 8, !dbg !96
  %43 = getelementptr inbounds i32, ptr %42, i64 -1, !dbg !97
  %44 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %39, i32 %41), !dbg !98
  %45 = extractvalue { i32, i1 } %44, 1, !dbg !98
  %46 = extractvalue { i32, i1 } %44, 0, !dbg !98
  store i32 %46, ptr %43, align 4, !dbg !98
  br i1 %45, label %47, label %48, !dbg !99

47:                                               ; preds = %34
  call void @llvm.trap(), !dbg !100
  br label %48, !dbg !100

48:                                               ; preds = %47, %34
  %49 = load ptr, ptr %3, align 8, !dbg !101
  %50 = getelementptr inbounds %struct.instruction, ptr %49, i32 1, !dbg !101
  store ptr %50, ptr %3, align 8, !dbg !101
  %51 = load i16, ptr %50, align 4, !dbg !101
  %52 = and i16 %51, 3, !dbg !101
  %53 = zext i16 %52 to i32, !dbg !101
  %54 = zext i32 %53 to i64, !dbg !101
  %55 = getelementptr inbounds [4 x ptr], ptr @run.handlers, i64 0, i64 %54, !dbg !101
  %56 = load ptr, ptr %55, align 8, !dbg !101
  br label %90, !dbg !101

57:                                               ; preds = %90
    #dbg_label(!102, !103)
  %58 = load ptr, ptr %3, align 8, !dbg !104
  %59 = load i16, ptr %58, align 4, !dbg !106
  %60 = lshr i16 %59, 2, !dbg !106
  %61 = and i16 %60, 1, !dbg !106
  %62 = zext i16 %61 to i32, !dbg !106
  %63 = icmp ne i32 %62, 0, !dbg !104
  br i1 %63, label %64, label %69, !dbg !107

64:                                               ; preds = %57
  %65 = load ptr, ptr %3, align 8, !dbg !108
  %66 = load i16, ptr %65, align 4, !dbg !109
  %67 = ashr i16 %66, 3, !dbg !109
  %68 = sext i16 %67 to i32, !dbg !109
  call void (ptr, ...) @trace(ptr noundef @.str.1, i32 noundef %68, double noundef 5.000000e-01), !dbg !110
  br label %69, !dbg !110

69:                                               ; preds = %64, %57
  %70 = load ptr, ptr %3, align 8, !dbg !111
  %71 = load i16, ptr %70, align 4, !dbg !112
  %72 = ashr i16 %71, 3, !dbg !112
  %73 = sext i16 %72 to i32, !dbg !112
  %74 = load ptr, ptr %3, align 8, !dbg !113
  %75 = sext i32 %73 to i64, !dbg !113
  %76 = getelementptr inbounds %struct.instruction, ptr %74, i64 %75, !dbg !113
  store ptr %76, ptr %3, align 8, !dbg !113
  %77 = load ptr, ptr %3, align 8, !dbg !114
  %78 = getelementptr inbounds %struct.instruction, ptr %77, i32 1, !dbg !114
  store ptr %78, ptr %3, align 8, !dbg !114
  %79 = load i16, ptr %78, align 4, !dbg !114
  %80 = and i16 %79, 3, !dbg !114
  %81 = zext i16 %80 to i32, !dbg !114
  %82 = zext i32 %81 to i64, !dbg !114
  %83 = getelementptr inbounds [4 x ptr], ptr @run.handlers, i64 0, i64 %82, !dbg !114
  %84 = load ptr, ptr %83, align 8, !dbg !114
  br label %90, !dbg !114

85:                                               ; preds = %90
    #dbg_label(!115, !116)
  %86 = load ptr, ptr %7, align 8, !dbg !117
  %87 = getelementptr inbounds i32, ptr %86, i64 -1, !dbg !117
  %88 = load i32, ptr %87, align 4, !dbg !117
  %89 = load ptr, ptr %5, align 8, !dbg !118
  call void @llvm.stackrestore.p0(ptr %89), !dbg !118
  ret i32 %88, !dbg !118

90:                                               ; preds = %69, %48, %19, %2
  %91 = phi ptr [ %18, %2 ], [ %33, %19 ], [ %56, %48 ], [ %84, %69 ]
  indirectbr ptr %91, [label %19, label %34, label %57, label %85]
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #2

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

declare void @trace(ptr noundef, ...) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @sum(ptr noundef %0, ...) #0 !dbg !119 {
  %2 = alloca ptr, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca double, align 8
  %5 = alloca %struct.constant, align 1
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !122, !DIExpression(), !123)
    #dbg_declare(ptr %3, !124, !DIExpression(), !135)
  %6 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !136
  call void @llvm.va_start.p0(ptr %6), !dbg !136
    #dbg_declare(ptr %4, !137, !DIExpression(), !138)
  store double 0.000000e+00, ptr %4, align 8, !dbg !138
  br label %7, !dbg !139

7:                                                ; preds = %64, %1
  %8 = load ptr, ptr %2, align 8, !dbg !140
  %9 = load i8, ptr %8, align 1, !dbg !143
  %10 = icmp ne i8 %9, 0, !dbg !144
  br i1 %10, label %11, label %67, !dbg !144

11:                                               ; preds = %7
  %12 = load ptr, ptr %2, align 8, !dbg !145
  %13 = load i8, ptr %12, align 1, !dbg !147
  %14 = sext i8 %13 to i32, !dbg !147
  switch i32 %14, label %63 [
    i32 99, label %15
    i32 105, label %15
    i32 102, label %35
    i32 107, label %54
  ], !dbg !148

15:                                               ; preds = %11, %11
  %16 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !149
  %17 = getelementptr inbounds %struct.__va_list_tag, ptr %16, i32 0, i32 0, !dbg !149
  %18 = load i32, ptr %17, align 16, !dbg !149
  %19 = icmp ule i32 %18, 40, !dbg !149
  br i1 %19, label %20, label %25, !dbg !149

20:                                               ; preds = %15
  %21 = getelementptr inbounds %struct.__va_list_tag, ptr %16, i32 0, i32 3, !dbg !149
  %22 = load ptr, ptr %21, align 16, !dbg !149
  %23 = getelementptr i8, ptr %22, i32 %18, !dbg !149
  %24 = add i32 %18, 8, !dbg !149
  store i32 %24, ptr %17, align 16, !dbg !149
  br label %29, !dbg !149

25:                                               ; preds = %15
  %26 = getelementptr inbounds %struct.__va_list_tag, ptr %16, i32 0, i32 2, !dbg !149
  %27 = load ptr, ptr %26, align 8, !dbg !149
  %28 = getelementptr i8, ptr %27, i32 8, !dbg !149
  store ptr %28, ptr %26, align 8, !dbg !149
  br label %29, !dbg !149

29:                                               ; preds = %25, %20
  %30 = phi ptr [ %23, %20 ], [ %27, %25 ], !dbg !149
  %31 = load i32, ptr %30, align 4, !dbg !149
  %32 = sitofp i32 %31 to double, !dbg !149
  %33 = load double, ptr %4, align 8, !dbg !151
  %34 = fadd double %33, %32, !dbg !151
  store double %34, ptr %4, align 8, !dbg !151
  br label %63, !dbg !152

35:                                               ; preds = %11
  %36 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !153
  %37 = getelementptr inbounds %struct.__va_list_tag, ptr %36, i32 0, i32 1, !dbg !153
  %38 = load i32, ptr %37, align 4, !dbg !153
  %39 = icmp ule i32 %38, 160, !dbg !153
  br i1 %39, label %40, label %45, !dbg !153

40:                                               ; preds = %35
  %41 = getelementptr inbounds %struct.__va_list_tag, ptr %36, i32 0, i32 3, !dbg !153
  %42 = load ptr, ptr %41, align 16, !dbg !153
  %43 = getelementptr i8, ptr %42, i32 %38, !dbg !153
  %44 = add i32 %38, 16, !dbg !153
  store i32 %44, ptr %37, align 4, !dbg !153
  br label %49, !dbg !153

45:                                               ; preds = %35
  %46 = getelementptr inbounds %struct.__va_list_tag, ptr %36, i32 0, i32 2, !dbg !153
  %47 = load ptr, ptr %46, align 8, !dbg !153
  %48 = getelementptr i8, ptr %47, i32 8, !dbg !153
  store ptr %48, ptr %46, align 8, !dbg !153
  br label %49, !dbg !153

49:                                               ; preds = %45, %40
  %50 = phi ptr [ %43, %40 ], [ %47, %45 ], !dbg !153
  %51 = load double, ptr %50, align 8, !dbg !153
  %52 = load double, ptr %4, align 8, !dbg !154
  %53 = fadd double %52, %51, !dbg !154
  store double %53, ptr %4, align 8, !dbg !154
  br label %63, !dbg !155

54:                                               ; preds = %11
  %55 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !156
  %56 = getelementptr inbounds %struct.__va_list_tag, ptr %55, i32 0, i32 2, !dbg !156
  %57 = load ptr, ptr %56, align 8, !dbg !156
  %58 = getelementptr i8, ptr %57, i32 16, !dbg !156
  store ptr %58, ptr %56, align 8, !dbg !156
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %5, ptr align 1 %57, i64 9, i1 false), !dbg !156
  %59 = getelementptr inbounds %struct.constant, ptr %5, i32 0, i32 1, !dbg !157
  %60 = load double, ptr %59, align 1, !dbg !158
  %61 = load double, ptr %4, align 8, !dbg !159
  %62 = fadd double %61, %60, !dbg !159
  store double %62, ptr %4, align 8, !dbg !159
  br label %63, !dbg !160

63:                                               ; preds = %54, %11, %49, %29
  br label %64, !dbg !161

64:                                               ; preds = %63
  %65 = load ptr, ptr %2, align 8, !dbg !162
  %66 = getelementptr inbounds i8, ptr %65, i32 1, !dbg !162
  store ptr %66, ptr %2, align 8, !dbg !162
  br label %7, !dbg !163, !llvm.loop !164

67:                                               ; preds = %7
  %68 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !167
  call void @llvm.va_end.p0(ptr %68), !dbg !167
  %69 = load double, ptr %4, align 8, !dbg !168
  ret double %69, !dbg !169
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.dbg.cu = !{!9}
!llvm.module.flags = !{!53, !54, !55, !56, !57, !58, !59}
!llvm.ident = !{!60}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "src/machine.c", directory: ".", checksumkind: CSK_MD5, checksum: "883b20b616742c8a4098a9911877ff29")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 10)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "pool", scope: !9, file: !2, line: 21, type: !36, isLocal: false, isDefinition: true)
!9 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !10, splitDebugInlining: false, nameTableKind: None)
!10 = !{!0, !7, !11, !31}
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "handlers", scope: !13, file: !2, line: 25, type: !26, isLocal: true, isDefinition: true)
!13 = distinct !DISubprogram(name: "run", scope: !2, file: !2, line: 24, type: !14, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !9, retainedNodes: !25)
!14 = !DISubroutineType(types: !15)
!15 = !{!16, !17, !16}
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "instruction", file: !2, line: 6, size: 32, elements: !20)
!20 = !{!21, !23, !24}
!21 = !DIDerivedType(tag: DW_TAG_member, name: "opcode", scope: !19, file: !2, line: 7, baseType: !22, size: 2, flags: DIFlagBitField, extraData: i64 0)
!22 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!23 = !DIDerivedType(tag: DW_TAG_member, name: "traced", scope: !19, file: !2, line: 8, baseType: !22, size: 1, offset: 2, flags: DIFlagBitField, extraData: i64 0)
!24 = !DIDerivedType(tag: DW_TAG_member, name: "operand", scope: !19, file: !2, line: 9, baseType: !16, size: 13, offset: 3, flags: DIFlagBitField, extraData: i64 0)
!25 = !{}
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !27, size: 256, elements: !29)
!27 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !28)
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!29 = !{!30}
!30 = !DISubrange(count: 4)
!31 = !DIGlobalVariableExpression(var: !32, expr: !DIExpression())
!32 = distinct !DIGlobalVariable(scope: null, file: !2, line: 38, type: !33, isLocal: true, isDefinition: true)
!33 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 112, elements: !34)
!34 = !{!35}
!35 = !DISubrange(count: 14)
!36 = !DICompositeType(tag: DW_TAG_array_type, baseType: !37, size: 144, elements: !51)
!37 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !38)
!38 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "constant", file: !2, line: 12, size: 72, elements: !39)
!39 = !{!40, !41}
!40 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !38, file: !2, line: 13, baseType: !4, size: 8)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "as", scope: !38, file: !2, line: 18, baseType: !42, size: 64, offset: 8)
!42 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !38, file: !2, line: 14, size: 64, elements: !43)
!43 = !{!44, !46, !48}
!44 = !DIDerivedType(tag: DW_TAG_member, name: "whole", scope: !42, file: !2, line: 15, baseType: !45, size: 64)
!45 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!46 = !DIDerivedType(tag: DW_TAG_member, name: "real", scope: !42, file: !2, line: 16, baseType: !47, size: 64)
!47 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!48 = !DIDerivedType(tag: DW_TAG_member, name: "text", scope: !42, file: !2, line: 17, baseType: !49, size: 64)
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !50, size: 64)
!50 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!51 = !{!52}
!52 = !DISubrange(count: 2)
!53 = !{i32 7, !"Dwarf Version", i32 5}
!54 = !{i32 2, !"Debug Info Version", i32 3}
!55 = !{i32 1, !"wchar_size", i32 4}
!56 = !{i32 8, !"PIC Level", i32 2}
!57 = !{i32 7, !"PIE Level", i32 2}
!58 = !{i32 7, !"uwtable", i32 2}
!59 = !{i32 7, !"frame-pointer", i32 2}
!60 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!61 = !DILocalVariable(name: "code", arg: 1, scope: !13, file: !2, line: 24, type: !17)
!62 = !DILocation(line: 24, column: 35, scope: !13)
!63 = !DILocalVariable(name: "depth", arg: 2, scope: !13, file: !2, line: 24, type: !16)
!64 = !DILocation(line: 24, column: 45, scope: !13)
!65 = !DILocation(line: 26, column: 13, scope: !13)
!66 = !DILocation(line: 26, column: 3, scope: !13)
!67 = !DILocalVariable(name: "__vla_expr0", scope: !13, type: !68, flags: DIFlagArtificial)
!68 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!69 = !DILocation(line: 0, scope: !13)
!70 = !DILocalVariable(name: "stack", scope: !13, file: !2, line: 26, type: !71)
!71 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, elements: !72)
!72 = !{!73}
!73 = !DISubrange(count: !67)
!74 = !DILocation(line: 26, column: 7, scope: !13)
!75 = !DILocalVariable(name: "top", scope: !13, file: !2, line: 26, type: !76)
!76 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!77 = !DILocation(line: 26, column: 22, scope: !13)
!78 = !DILocation(line: 27, column: 18, scope: !13)
!79 = !DILocation(line: 27, column: 24, scope: !13)
!80 = !DILocation(line: 27, column: 9, scope: !13)
!81 = !DILocation(line: 27, column: 3, scope: !13)
!82 = !DILabel(scope: !13, name: "push", file: !2, line: 28)
!83 = !DILocation(line: 28, column: 1, scope: !13)
!84 = !DILocation(line: 29, column: 12, scope: !13)
!85 = !DILocation(line: 29, column: 18, scope: !13)
!86 = !DILocation(line: 29, column: 7, scope: !13)
!87 = !DILocation(line: 29, column: 10, scope: !13)
!88 = !DILocation(line: 30, column: 3, scope: !13)
!89 = !DILabel(scope: !13, name: "add", file: !2, line: 31)
!90 = !DILocation(line: 31, column: 1, scope: !13)
!91 = !DILocation(line: 32, column: 6, scope: !13)
!92 = !DILocation(line: 33, column: 47, scope: !93)
!93 = distinct !DILexicalBlock(scope: !13, file: !2, line: 33, column: 7)
!94 = !DILocation(line: 33, column: 57, scope: !93)
!95 = !DILocation(line: 33, column: 56, scope: !93)
!96 = !DILocation(line: 33, column: 62, scope: !93)
!97 = !DILocation(line: 33, column: 66, scope: !93)
!98 = !DILocation(line: 33, column: 24, scope: !93)
!99 = !DILocation(line: 33, column: 7, scope: !13)
!100 = !DILocation(line: 34, column: 5, scope: !93)
!101 = !DILocation(line: 35, column: 3, scope: !13)
!102 = !DILabel(scope: !13, name: "jump", file: !2, line: 36)
!103 = !DILocation(line: 36, column: 1, scope: !13)
!104 = !DILocation(line: 37, column: 7, scope: !105)
!105 = distinct !DILexicalBlock(scope: !13, file: !2, line: 37, column: 7)
!106 = !DILocation(line: 37, column: 13, scope: !105)
!107 = !DILocation(line: 37, column: 7, scope: !13)
!108 = !DILocation(line: 38, column: 28, scope: !105)
!109 = !DILocation(line: 38, column: 34, scope: !105)
!110 = !DILocation(line: 38, column: 5, scope: !105)
!111 = !DILocation(line: 39, column: 11, scope: !13)
!112 = !DILocation(line: 39, column: 17, scope: !13)
!113 = !DILocation(line: 39, column: 8, scope: !13)
!114 = !DILocation(line: 40, column: 3, scope: !13)
!115 = !DILabel(scope: !13, name: "halt", file: !2, line: 41)
!116 = !DILocation(line: 41, column: 1, scope: !13)
!117 = !DILocation(line: 42, column: 10, scope: !13)
!118 = !DILocation(line: 43, column: 1, scope: !13)
!119 = distinct !DISubprogram(name: "sum", scope: !2, file: !2, line: 45, type: !120, scopeLine: 45, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !9, retainedNodes: !25)
!120 = !DISubroutineType(types: !121)
!121 = !{!47, !49, null}
!122 = !DILocalVariable(name: "kinds", arg: 1, scope: !119, file: !2, line: 45, type: !49)
!123 = !DILocation(line: 45, column: 24, scope: !119)
!124 = !DILocalVariable(name: "arguments", scope: !119, file: !2, line: 46, type: !125)
!125 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !2, baseType: !126)
!126 = !DICompositeType(tag: DW_TAG_array_type, baseType: !127, size: 192, elements: !133)
!127 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !128)
!128 = !{!129, !130, !131, !132}
!129 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !127, file: !2, line: 46, baseType: !22, size: 32)
!130 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !127, file: !2, line: 46, baseType: !22, size: 32, offset: 32)
!131 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !127, file: !2, line: 46, baseType: !28, size: 64, offset: 64)
!132 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !127, file: !2, line: 46, baseType: !28, size: 64, offset: 128)
!133 = !{!134}
!134 = !DISubrange(count: 1)
!135 = !DILocation(line: 46, column: 21, scope: !119)
!136 = !DILocation(line: 47, column: 3, scope: !119)
!137 = !DILocalVariable(name: "total", scope: !119, file: !2, line: 48, type: !47)
!138 = !DILocation(line: 48, column: 10, scope: !119)
!139 = !DILocation(line: 49, column: 3, scope: !119)
!140 = !DILocation(line: 49, column: 11, scope: !141)
!141 = distinct !DILexicalBlock(scope: !142, file: !2, line: 49, column: 3)
!142 = distinct !DILexicalBlock(scope: !119, file: !2, line: 49, column: 3)
!143 = !DILocation(line: 49, column: 10, scope: !141)
!144 = !DILocation(line: 49, column: 3, scope: !142)
!145 = !DILocation(line: 50, column: 14, scope: !146)
!146 = distinct !DILexicalBlock(scope: !141, file: !2, line: 49, column: 27)
!147 = !DILocation(line: 50, column: 13, scope: !146)
!148 = !DILocation(line: 50, column: 5, scope: !146)
!149 = !DILocation(line: 53, column: 16, scope: !150)
!150 = distinct !DILexicalBlock(scope: !146, file: !2, line: 50, column: 21)
!151 = !DILocation(line: 53, column: 13, scope: !150)
!152 = !DILocation(line: 54, column: 7, scope: !150)
!153 = !DILocation(line: 56, column: 16, scope: !150)
!154 = !DILocation(line: 56, column: 13, scope: !150)
!155 = !DILocation(line: 57, column: 7, scope: !150)
!156 = !DILocation(line: 59, column: 16, scope: !150)
!157 = !DILocation(line: 59, column: 61, scope: !150)
!158 = !DILocation(line: 59, column: 64, scope: !150)
!159 = !DILocation(line: 59, column: 13, scope: !150)
!160 = !DILocation(line: 60, column: 5, scope: !150)
!161 = !DILocation(line: 61, column: 3, scope: !146)
!162 = !DILocation(line: 49, column: 23, scope: !141)
!163 = !DILocation(line: 49, column: 3, scope: !141)
!164 = distinct !{!164, !144, !165, !166}
!165 = !DILocation(line: 61, column: 3, scope: !142)
!166 = !{!"llvm.loop.mustprogress"}
!167 = !DILocation(line: 62, column: 3, scope: !119)
!168 = !DILocation(line: 63, column: 10, scope: !119)
!169 = !DILocation(line: 63, column: 3, scope: !119)
