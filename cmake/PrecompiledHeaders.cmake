# Most files spend their time in the same few headers of LLVM and the standard
# library. The project's own are left out, so that an edit does not rebuild all.
set(common_headers <map> <memory> <optional> <set> <string> <variant> <vector>
  <llvm/ADT/ArrayRef.h> <llvm/ADT/DenseMap.h> <llvm/ADT/DenseSet.h> <llvm/ADT/MapVector.h>
  <llvm/ADT/STLExtras.h> <llvm/ADT/SetVector.h> <llvm/ADT/StringExtras.h> <llvm/ADT/StringMap.h>
  <llvm/Support/Error.h> <llvm/Support/raw_ostream.h>)
set(clang_headers <clang/AST/ASTContext.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
  <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h> <clang/Frontend/CompilerInstance.h>
  <clang/Lex/Preprocessor.h>)

# Without a time stamp in it, ccache can reuse what was built on the header.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang>:SHELL:-Xclang -fno-pch-timestamp>")

# The first target builds the header, and the others, whose flags are the same, reuse it.
function(share_precompiled_headers first)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "WITH;ALSO")
  target_precompile_headers(${first} PRIVATE ${common_headers} ${arg_ALSO})
  foreach(target IN LISTS arg_WITH)
    target_precompile_headers(${target} REUSE_FROM ${first})
  endforeach()
endfunction()
