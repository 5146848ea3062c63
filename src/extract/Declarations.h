#pragma once

#include "facts/Declarations.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace lifecycle {

void collectDeclarations(clang::ASTContext &Context, Declarations &Into);

} // namespace lifecycle
