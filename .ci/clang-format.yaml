BasedOnStyle: LLVM
ColumnLimit: 100
IndentWidth: 4
AllowShortCaseLabelsOnASingleLine: true
AllowShortIfStatementsOnASingleLine: AllIfsAndElse
AllowShortLoopsOnASingleLine: true
AlignEscapedNewlines: Left
SortIncludes: Never
---
Language: Java
AlignAfterOpenBracket: DontAlign
AllowShortFunctionsOnASingleLine: None
BreakBeforeBinaryOperators: NonAssignment
ContinuationIndentWidth: 8
SpaceAfterCStyleCast: true
