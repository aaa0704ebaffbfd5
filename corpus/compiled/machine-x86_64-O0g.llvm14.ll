; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.constant = type <{ i8, %union.anon }>
%union.anon = type { i64 }
%struct.instruction = type { i16, [2 x i8] }
%struct.__va_list_tag = type { i32, i32, i8*, i8* }

@.str = private unnamed_addr constant [10 x i8] c"caf\C3\A9 \22\\\0A\00", align 1
@pool = dso_local constant <{ %struct.constant, <{ i8, { i8* } }> }> <{ %struct.constant <{ i8 105, %union.anon { i64 -1 } }>, <{ i8, { i8* } }> <{ i8 115, { i8* } { i8* getelementptr inbounds ([10 x i8], [10 x i8]* @.str, i32 0, i32 0) } }> }>, align 16, !dbg !0
@run.handlers = internal constant [4 x i8*] [i8* blockaddress(@run, %20), i8* blockaddress(@run, %37), i8* blockaddress(@run, %61), i8* blockaddress(@run, %93)], align 16, !dbg !5
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @run(%struct.instruction* noundef %0, i32 noundef %1) #0 !dbg !7 {
  %3 = alloca %struct.instruction*, align 8
  %4 = alloca i32, align 4
  %5 = alloca i8*, align 8
  %6 = alloca i64, align 8
  %7 = alloca i32*, align 8
  store %struct.instruction* %0, %struct.instruction** %3, align 8
  call void @llvm.dbg.declare(metadata %struct.instruction** %3, metadata !51, metadata !DIExpression()), !dbg !52
  store i32 %1, i32* %4, align 4
  call void @llvm.dbg.declare(metadata i32* %4, metadata !53, metadata !DIExpression()), !dbg !54
  %8 = load i32, i32* %4, align 4, !dbg !55
  %9 = zext i32 %8 to i64, !dbg !56
  %10 = call i8* @llvm.stacksave(), !dbg !56
  store i8* %10, i8** %5, align 8, !dbg !56
  %11 = alloca i32, i64 %9, align 16, !dbg !56
  store i64 %9, i64* %6, align 8, !dbg !56
  call void @llvm.dbg.declare(metadata i64* %6, metadata !57, metadata !DIExpression()), !dbg !59
  call void @llvm.dbg.declare(metadata i32* %11, metadata !60, metadata !DIExpression()), !dbg !64
  call void @llvm.dbg.declare(metadata i32** %7, metadata !65, metadata !DIExpression()), !dbg !67
  store i32* %11, i32** %7, align 8, !dbg !67
  %12 = load %struct.instruction*, %struct.instruction** %3, align 8, !dbg !68
  %13 = bitcast %struct.instruction* %12 to i16*, !dbg !69
  %14 = load i16, i16* %13, align 4, !dbg !69
  %15 = and i16 %14, 3, !dbg !69
  %16 = zext i16 %15 to i32, !dbg !69
  %17 = zext i32 %16 to i64, !dbg !70
  %18 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i64 0, i64 %17, !dbg !70
  %19 = load i8*, i8** %18, align 8, !dbg !70
  br label %98, !dbg !71

20:                                               ; preds = %98
  call void @llvm.dbg.label(metadata !72), !dbg !73
  %21 = load %struct.instruction*, %struct.instruction** %3, align 8, !dbg !74
  %22 = bitcast %struct.instruction* %21 to i16*, !dbg !75
  %23 = load i16, i16* %22, align 4, !dbg !75
  %24 = ashr i16 %23, 3, !dbg !75
  %25 = sext i16 %24 to i32, !dbg !75
  %26 = load i32*, i32** %7, align 8, !dbg !76
  %27 = getelementptr inbounds i32, i32* %26, i32 1, !dbg !76
  store i32* %27, i32** %7, align 8, !dbg !76
  store i32 %25, i32* %26, align 4, !dbg !77
  %28 = load %struct.instruction*, %struct.instruction** %3, align 8, !dbg !78
  %29 = getelementptr inbounds %struct.instruction, %struct.instruction* %28, i32 1, !dbg !78
  store %struct.instruction* %29, %struct.instruction** %3, align 8, !dbg !78
  %30 = bitcast %struct.instruction* %29 to i16*, !dbg !78
  %31 = load i16, i16* %30, align 4, !dbg !78
  %32 = and i16 %31, 3, !dbg !78
  %33 = zext i16 %32 to i32, !dbg !78
  %34 = zext i32 %33 to i64, !dbg !78
  %35 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i64 0, i64 %34, !dbg !78
  %36 = load i8*, i8** %35, align 8, !dbg !78
  br label %98, !dbg !78

37:                                               ; preds = %98
  call void @llvm.dbg.label(metadata !79), !dbg !80
  %38 = load i32*, i32** %7, align 8, !dbg !81
  %39 = getelementptr inbounds i32, i32* %38, i32 -1, !dbg !81
  store i32* %39, i32** %7, align 8, !dbg !81
  %40 = load i32*, i32** %7, align 8, !dbg !82
  %41 = getelementptr inbounds i32, i32* %40, i64 -1, !dbg !82
  %42 = load i32, i32* %41, align 4, !dbg !82
  %43 = load i32*, i32** %7, align 8, !dbg !84
  %44 = load i32, i32* %43, align 4, !dbg !85
  %45 = load i32*, i32** %7, align 8, !dbg !86
  %46 = getelementptr inbounds i32, i32* %45, i64 -1, !dbg !87
  %47 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %42, i32 %44), !dbg !88
  %48 = extractvalue { i32, i1 } %47, 1, !dbg !88
  %49 = extractvalue { i32, i1 } %47, 0, !dbg !88
  store i32 %49, i32* %46, align 4, !dbg !88
  br i1 %48, label %50, label %51, !dbg !89

50:                                               ; preds = %37
  call void @llvm.trap(), !dbg !90
  br label %51, !dbg !90

51:                                               ; preds = %50, %37
  %52 = load %struct.instruction*, %struct.instruction** %3, align 8, !dbg !91
  %53 = getelementptr inbounds %struct.instruction, %struct.instruction* %52, i32 1, !dbg !91
  store %struct.instruction* %53, %struct.instruction** %3, align 8, !dbg !91
  %54 = bitcast %struct.instruction* %53 to i16*, !dbg !91
  %55 = load i16, i16* %54, align 4, !dbg !91
  %56 = and i16 %55, 3, !dbg !91
  %57 = zext i16 %56 to i32, !dbg !91
  %58 = zext i32 %57 to i64, !dbg !91
  %59 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i64 0, i64 %58, !dbg !91
  %60 = load i8*, i8** %59, align 8, !dbg !91
  br label %98, !dbg !91

61:                                               ; preds = %98
  call void @llvm.dbg.label(metadata !92), !dbg !93
  %62 = load %struct.instruction*, %struct.instruction** %3, align 8, !dbg !94
  %63 = bitcast %struct.instruction* %62 to i16*, !dbg !96
  %64 = load i16, i16* %63, align 4, !dbg !96
  %65 = lshr i16 %64, 2, !dbg !96
  %66 = and i16 %65, 1, !dbg !96
  %67 = zext i16 %66 to i32, !dbg !96
  %68 = icmp ne i32 %67, 0, !dbg !94
  br i1 %68, label %69, label %75, !dbg !97

69:                                               ; preds = %61
  %70 = load %struct.instruction*, %struct.instruction** %3, align 8, !dbg !98
  %71 = bitcast %struct.instruction* %70 to i16*, !dbg !99
  %72 = load i16, i16* %71, align 4, !dbg !99
  %73 = ashr i16 %72, 3, !dbg !99
  %74 = sext i16 %73 to i32, !dbg !99
  call void (i8*, ...) @trace(i8* noundef getelementptr inbounds ([14 x i8], [14 x i8]* @.str.1, i64 0, i64 0), i32 noundef %74, double noundef 5.000000e-01), !dbg !100
  br label %75, !dbg !100

75:                                               ; preds = %69, %61
  %76 = load %struct.instruction*, %struct.instruction** %3, align 8, !dbg !101
  %77 = bitcast %struct.instruction* %76 to i16*, !dbg !102
  %78 = load i16, i16* %77, align 4, !dbg !102
  %79 = ashr i16 %78, 3, !dbg !102
  %80 = sext i16 %79 to i32, !dbg !102
  %81 = load %struct.instruction*, %struct.instruction** %3, align 8, !dbg !103
  %82 = sext i32 %80 to i64, !dbg !103
  %83 = getelementptr inbounds %struct.instruction, %struct.instruction* %81, i64 %82, !dbg !103
  store %struct.instruction* %83, %struct.instruction** %3, align 8, !dbg !103
  %84 = load %struct.instruction*, %struct.instruction** %3, align 8, !dbg !104
  %85 = getelementptr inbounds %struct.instruction, %struct.instruction* %84, i32 1, !dbg !104
  store %struct.instruction* %85, %struct.instruction** %3, align 8, !dbg !104
  %86 = bitcast %struct.instruction* %85 to i16*, !dbg !104
  %87 = load i16, i16* %86, align 4, !dbg !104
  %88 = and i16 %87, 3, !dbg !104
  %89 = zext i16 %88 to i32, !dbg !104
  %90 = zext i32 %89 to i64, !dbg !104
  %91 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i64 0, i64 %90, !dbg !104
  %92 = load i8*, i8** %91, align 8, !dbg !104
  br label %98, !dbg !104

93:                                               ; preds = %98
  call void @llvm.dbg.label(metadata !105), !dbg !106
  %94 = load i32*, i32** %7, align 8, !dbg !107
  %95 = getelementptr inbounds i32, i32* %94, i64 -1, !dbg !107
  %96 = load i32, i32* %95, align 4, !dbg !107
  %97 = load i8*, i8** %5, align 8, !dbg !108
  call void @llvm.stackrestore(i8* %97), !dbg !108
  ret i32 %96, !dbg !108

98:                                               ; preds = %75, %51, %20, %2
  %99 = phi i8* [ %19, %2 ], [ %36, %20 ], [ %60, %51 ], [ %92, %75 ]
  indirectbr i8* %99, [label %20, label %37, label %61, label %93]
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: nofree nosync nounwind willreturn
declare i8* @llvm.stacksave() #2

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.label(metadata) #1

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #3

declare void @trace(i8* noundef, ...) #4

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.stackrestore(i8*) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @sum(i8* noundef %0, ...) #0 !dbg !109 {
  %2 = alloca i8*, align 8
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca double, align 8
  %5 = alloca %struct.constant, align 1
  store i8* %0, i8** %2, align 8
  call void @llvm.dbg.declare(metadata i8** %2, metadata !112, metadata !DIExpression()), !dbg !113
  call void @llvm.dbg.declare(metadata [1 x %struct.__va_list_tag]* %3, metadata !114, metadata !DIExpression()), !dbg !126
  %6 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0, !dbg !127
  %7 = bitcast %struct.__va_list_tag* %6 to i8*, !dbg !127
  call void @llvm.va_start(i8* %7), !dbg !127
  call void @llvm.dbg.declare(metadata double* %4, metadata !128, metadata !DIExpression()), !dbg !129
  store double 0.000000e+00, double* %4, align 8, !dbg !129
  br label %8, !dbg !130

8:                                                ; preds = %73, %1
  %9 = load i8*, i8** %2, align 8, !dbg !131
  %10 = load i8, i8* %9, align 1, !dbg !134
  %11 = icmp ne i8 %10, 0, !dbg !135
  br i1 %11, label %12, label %76, !dbg !135

12:                                               ; preds = %8
  %13 = load i8*, i8** %2, align 8, !dbg !136
  %14 = load i8, i8* %13, align 1, !dbg !138
  %15 = sext i8 %14 to i32, !dbg !138
  switch i32 %15, label %72 [
    i32 99, label %16
    i32 105, label %16
    i32 102, label %38
    i32 107, label %59
  ], !dbg !139

16:                                               ; preds = %12, %12
  %17 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0, !dbg !140
  %18 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %17, i32 0, i32 0, !dbg !140
  %19 = load i32, i32* %18, align 16, !dbg !140
  %20 = icmp ule i32 %19, 40, !dbg !140
  br i1 %20, label %21, label %27, !dbg !140

21:                                               ; preds = %16
  %22 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %17, i32 0, i32 3, !dbg !140
  %23 = load i8*, i8** %22, align 16, !dbg !140
  %24 = getelementptr i8, i8* %23, i32 %19, !dbg !140
  %25 = bitcast i8* %24 to i32*, !dbg !140
  %26 = add i32 %19, 8, !dbg !140
  store i32 %26, i32* %18, align 16, !dbg !140
  br label %32, !dbg !140

27:                                               ; preds = %16
  %28 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %17, i32 0, i32 2, !dbg !140
  %29 = load i8*, i8** %28, align 8, !dbg !140
  %30 = bitcast i8* %29 to i32*, !dbg !140
  %31 = getelementptr i8, i8* %29, i32 8, !dbg !140
  store i8* %31, i8** %28, align 8, !dbg !140
  br label %32, !dbg !140

32:                                               ; preds = %27, %21
  %33 = phi i32* [ %25, %21 ], [ %30, %27 ], !dbg !140
  %34 = load i32, i32* %33, align 4, !dbg !140
  %35 = sitofp i32 %34 to double, !dbg !140
  %36 = load double, double* %4, align 8, !dbg !142
  %37 = fadd double %36, %35, !dbg !142
  store double %37, double* %4, align 8, !dbg !142
  br label %72, !dbg !143

38:                                               ; preds = %12
  %39 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0, !dbg !144
  %40 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %39, i32 0, i32 1, !dbg !144
  %41 = load i32, i32* %40, align 4, !dbg !144
  %42 = icmp ule i32 %41, 160, !dbg !144
  br i1 %42, label %43, label %49, !dbg !144

43:                                               ; preds = %38
  %44 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %39, i32 0, i32 3, !dbg !144
  %45 = load i8*, i8** %44, align 16, !dbg !144
  %46 = getelementptr i8, i8* %45, i32 %41, !dbg !144
  %47 = bitcast i8* %46 to double*, !dbg !144
  %48 = add i32 %41, 16, !dbg !144
  store i32 %48, i32* %40, align 4, !dbg !144
  br label %54, !dbg !144

49:                                               ; preds = %38
  %50 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %39, i32 0, i32 2, !dbg !144
  %51 = load i8*, i8** %50, align 8, !dbg !144
  %52 = bitcast i8* %51 to double*, !dbg !144
  %53 = getelementptr i8, i8* %51, i32 8, !dbg !144
  store i8* %53, i8** %50, align 8, !dbg !144
  br label %54, !dbg !144

54:                                               ; preds = %49, %43
  %55 = phi double* [ %47, %43 ], [ %52, %49 ], !dbg !144
  %56 = load double, double* %55, align 8, !dbg !144
  %57 = load double, double* %4, align 8, !dbg !145
  %58 = fadd double %57, %56, !dbg !145
  store double %58, double* %4, align 8, !dbg !145
  br label %72, !dbg !146

59:                                               ; preds = %12
  %60 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0, !dbg !147
  %61 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %60, i32 0, i32 2, !dbg !147
  %62 = load i8*, i8** %61, align 8, !dbg !147
  %63 = bitcast i8* %62 to %struct.constant*, !dbg !147
  %64 = getelementptr i8, i8* %62, i32 16, !dbg !147
  store i8* %64, i8** %61, align 8, !dbg !147
  %65 = bitcast %struct.constant* %5 to i8*, !dbg !147
  %66 = bitcast %struct.constant* %63 to i8*, !dbg !147
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 1 %65, i8* align 1 %66, i64 9, i1 false), !dbg !147
  %67 = getelementptr inbounds %struct.constant, %struct.constant* %5, i32 0, i32 1, !dbg !148
  %68 = bitcast %union.anon* %67 to double*, !dbg !149
  %69 = load double, double* %68, align 1, !dbg !149
  %70 = load double, double* %4, align 8, !dbg !150
  %71 = fadd double %70, %69, !dbg !150
  store double %71, double* %4, align 8, !dbg !150
  br label %72, !dbg !151

72:                                               ; preds = %59, %12, %54, %32
  br label %73, !dbg !152

73:                                               ; preds = %72
  %74 = load i8*, i8** %2, align 8, !dbg !153
  %75 = getelementptr inbounds i8, i8* %74, i32 1, !dbg !153
  store i8* %75, i8** %2, align 8, !dbg !153
  br label %8, !dbg !154, !llvm.loop !155

76:                                               ; preds = %8
  %77 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0, !dbg !158
  %78 = bitcast %struct.__va_list_tag* %77 to i8*, !dbg !158
  call void @llvm.va_end(i8* %78), !dbg !158
  %79 = load double, double* %4, align 8, !dbg !159
  ret double %79, !dbg !160
}

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.va_start(i8*) #2

; Function Attrs: argmemonly nofree nounwind willreturn
declare void @llvm.memcpy.p0i8.p0i8.i64(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.va_end(i8*) #2

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { nofree nosync nounwind willreturn }
attributes #3 = { cold noreturn nounwind }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { argmemonly nofree nounwind willreturn }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!43, !44, !45, !46, !47, !48, !49}
!llvm.ident = !{!50}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "pool", scope: !2, file: !3, line: 21, type: !25, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "Debian clang version 14.0.6", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/machine.c", directory: ".", checksumkind: CSK_MD5, checksum: "883b20b616742c8a4098a9911877ff29")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "handlers", scope: !7, file: !3, line: 25, type: !20, isLocal: true, isDefinition: true)
!7 = distinct !DISubprogram(name: "run", scope: !3, file: !3, line: 24, type: !8, scopeLine: 24, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !19)
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !11, !10}
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!13 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "instruction", file: !3, line: 6, size: 32, elements: !14)
!14 = !{!15, !17, !18}
!15 = !DIDerivedType(tag: DW_TAG_member, name: "opcode", scope: !13, file: !3, line: 7, baseType: !16, size: 2, flags: DIFlagBitField, extraData: i64 0)
!16 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "traced", scope: !13, file: !3, line: 8, baseType: !16, size: 1, offset: 2, flags: DIFlagBitField, extraData: i64 0)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "operand", scope: !13, file: !3, line: 9, baseType: !10, size: 13, offset: 3, flags: DIFlagBitField, extraData: i64 0)
!19 = !{}
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !21, size: 256, elements: !23)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !22)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!23 = !{!24}
!24 = !DISubrange(count: 4)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !26, size: 144, elements: !41)
!26 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !27)
!27 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "constant", file: !3, line: 12, size: 72, elements: !28)
!28 = !{!29, !31}
!29 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !27, file: !3, line: 13, baseType: !30, size: 8)
!30 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!31 = !DIDerivedType(tag: DW_TAG_member, name: "as", scope: !27, file: !3, line: 18, baseType: !32, size: 64, offset: 8)
!32 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !27, file: !3, line: 14, size: 64, elements: !33)
!33 = !{!34, !36, !38}
!34 = !DIDerivedType(tag: DW_TAG_member, name: "whole", scope: !32, file: !3, line: 15, baseType: !35, size: 64)
!35 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!36 = !DIDerivedType(tag: DW_TAG_member, name: "real", scope: !32, file: !3, line: 16, baseType: !37, size: 64)
!37 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!38 = !DIDerivedType(tag: DW_TAG_member, name: "text", scope: !32, file: !3, line: 17, baseType: !39, size: 64)
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !40, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !30)
!41 = !{!42}
!42 = !DISubrange(count: 2)
!43 = !{i32 7, !"Dwarf Version", i32 5}
!44 = !{i32 2, !"Debug Info Version", i32 3}
!45 = !{i32 1, !"wchar_size", i32 4}
!46 = !{i32 7, !"PIC Level", i32 2}
!47 = !{i32 7, !"PIE Level", i32 2}
!48 = !{i32 7, !"uwtable", i32 1}
!49 = !{i32 7, !"frame-pointer", i32 2}
!50 = !{!"Debian clang version 14.0.6"}
!51 = !DILocalVariable(name: "code", arg: 1, scope: !7, file: !3, line: 24, type: !11)
!52 = !DILocation(line: 24, column: 35, scope: !7)
!53 = !DILocalVariable(name: "depth", arg: 2, scope: !7, file: !3, line: 24, type: !10)
!54 = !DILocation(line: 24, column: 45, scope: !7)
!55 = !DILocation(line: 26, column: 13, scope: !7)
!56 = !DILocation(line: 26, column: 3, scope: !7)
!57 = !DILocalVariable(name: "__vla_expr0", scope: !7, type: !58, flags: DIFlagArtificial)
!58 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!59 = !DILocation(line: 0, scope: !7)
!60 = !DILocalVariable(name: "stack", scope: !7, file: !3, line: 26, type: !61)
!61 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !62)
!62 = !{!63}
!63 = !DISubrange(count: !57)
!64 = !DILocation(line: 26, column: 7, scope: !7)
!65 = !DILocalVariable(name: "top", scope: !7, file: !3, line: 26, type: !66)
!66 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!67 = !DILocation(line: 26, column: 22, scope: !7)
!68 = !DILocation(line: 27, column: 18, scope: !7)
!69 = !DILocation(line: 27, column: 24, scope: !7)
!70 = !DILocation(line: 27, column: 9, scope: !7)
!71 = !DILocation(line: 27, column: 3, scope: !7)
!72 = !DILabel(scope: !7, name: "push", file: !3, line: 28)
!73 = !DILocation(line: 28, column: 1, scope: !7)
!74 = !DILocation(line: 29, column: 12, scope: !7)
!75 = !DILocation(line: 29, column: 18, scope: !7)
!76 = !DILocation(line: 29, column: 7, scope: !7)
!77 = !DILocation(line: 29, column: 10, scope: !7)
!78 = !DILocation(line: 30, column: 3, scope: !7)
!79 = !DILabel(scope: !7, name: "add", file: !3, line: 31)
!80 = !DILocation(line: 31, column: 1, scope: !7)
!81 = !DILocation(line: 32, column: 6, scope: !7)
!82 = !DILocation(line: 33, column: 47, scope: !83)
!83 = distinct !DILexicalBlock(scope: !7, file: !3, line: 33, column: 7)
!84 = !DILocation(line: 33, column: 57, scope: !83)
!85 = !DILocation(line: 33, column: 56, scope: !83)
!86 = !DILocation(line: 33, column: 62, scope: !83)
!87 = !DILocation(line: 33, column: 66, scope: !83)
!88 = !DILocation(line: 33, column: 24, scope: !83)
!89 = !DILocation(line: 33, column: 7, scope: !7)
!90 = !DILocation(line: 34, column: 5, scope: !83)
!91 = !DILocation(line: 35, column: 3, scope: !7)
!92 = !DILabel(scope: !7, name: "jump", file: !3, line: 36)
!93 = !DILocation(line: 36, column: 1, scope: !7)
!94 = !DILocation(line: 37, column: 7, scope: !95)
!95 = distinct !DILexicalBlock(scope: !7, file: !3, line: 37, column: 7)
!96 = !DILocation(line: 37, column: 13, scope: !95)
!97 = !DILocation(line: 37, column: 7, scope: !7)
!98 = !DILocation(line: 38, column: 28, scope: !95)
!99 = !DILocation(line: 38, column: 34, scope: !95)
!100 = !DILocation(line: 38, column: 5, scope: !95)
!101 = !DILocation(line: 39, column: 11, scope: !7)
!102 = !DILocation(line: 39, column: 17, scope: !7)
!103 = !DILocation(line: 39, column: 8, scope: !7)
!104 = !DILocation(line: 40, column: 3, scope: !7)
!105 = !DILabel(scope: !7, name: "halt", file: !3, line: 41)
!106 = !DILocation(line: 41, column: 1, scope: !7)
!107 = !DILocation(line: 42, column: 10, scope: !7)
!108 = !DILocation(line: 43, column: 1, scope: !7)
!109 = distinct !DISubprogram(name: "sum", scope: !3, file: !3, line: 45, type: !110, scopeLine: 45, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !19)
!110 = !DISubroutineType(types: !111)
!111 = !{!37, !39, null}
!112 = !DILocalVariable(name: "kinds", arg: 1, scope: !109, file: !3, line: 45, type: !39)
!113 = !DILocation(line: 45, column: 24, scope: !109)
!114 = !DILocalVariable(name: "arguments", scope: !109, file: !3, line: 46, type: !115)
!115 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !116, baseType: !117)
!116 = !DIFile(filename: "src/machine.c", directory: ".")
!117 = !DICompositeType(tag: DW_TAG_array_type, baseType: !118, size: 192, elements: !124)
!118 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !119)
!119 = !{!120, !121, !122, !123}
!120 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !118, file: !116, line: 46, baseType: !16, size: 32)
!121 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !118, file: !116, line: 46, baseType: !16, size: 32, offset: 32)
!122 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !118, file: !116, line: 46, baseType: !22, size: 64, offset: 64)
!123 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !118, file: !116, line: 46, baseType: !22, size: 64, offset: 128)
!124 = !{!125}
!125 = !DISubrange(count: 1)
!126 = !DILocation(line: 46, column: 21, scope: !109)
!127 = !DILocation(line: 47, column: 3, scope: !109)
!128 = !DILocalVariable(name: "total", scope: !109, file: !3, line: 48, type: !37)
!129 = !DILocation(line: 48, column: 10, scope: !109)
!130 = !DILocation(line: 49, column: 3, scope: !109)
!131 = !DILocation(line: 49, column: 11, scope: !132)
!132 = distinct !DILexicalBlock(scope: !133, file: !3, line: 49, column: 3)
!133 = distinct !DILexicalBlock(scope: !109, file: !3, line: 49, column: 3)
!134 = !DILocation(line: 49, column: 10, scope: !132)
!135 = !DILocation(line: 49, column: 3, scope: !133)
!136 = !DILocation(line: 50, column: 14, scope: !137)
!137 = distinct !DILexicalBlock(scope: !132, file: !3, line: 49, column: 27)
!138 = !DILocation(line: 50, column: 13, scope: !137)
!139 = !DILocation(line: 50, column: 5, scope: !137)
!140 = !DILocation(line: 53, column: 16, scope: !141)
!141 = distinct !DILexicalBlock(scope: !137, file: !3, line: 50, column: 21)
!142 = !DILocation(line: 53, column: 13, scope: !141)
!143 = !DILocation(line: 54, column: 7, scope: !141)
!144 = !DILocation(line: 56, column: 16, scope: !141)
!145 = !DILocation(line: 56, column: 13, scope: !141)
!146 = !DILocation(line: 57, column: 7, scope: !141)
!147 = !DILocation(line: 59, column: 16, scope: !141)
!148 = !DILocation(line: 59, column: 61, scope: !141)
!149 = !DILocation(line: 59, column: 64, scope: !141)
!150 = !DILocation(line: 59, column: 13, scope: !141)
!151 = !DILocation(line: 60, column: 5, scope: !141)
!152 = !DILocation(line: 61, column: 3, scope: !137)
!153 = !DILocation(line: 49, column: 23, scope: !132)
!154 = !DILocation(line: 49, column: 3, scope: !132)
!155 = distinct !{!155, !135, !156, !157}
!156 = !DILocation(line: 61, column: 3, scope: !133)
!157 = !{!"llvm.loop.mustprogress"}
!158 = !DILocation(line: 62, column: 3, scope: !109)
!159 = !DILocation(line: 63, column: 10, scope: !109)
!160 = !DILocation(line: 63, column: 3, scope: !109)
