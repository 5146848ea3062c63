#pragma once

namespace clang {
class Preprocessor;
} // namespace clang

namespace lifecycle {

/// Whether the headers that were precompiled for this parse had errors. clangd
/// compiles them separately, and continues with whatever parsed.
bool preambleHasErrors(const clang::Preprocessor &PP);

} // namespace lifecycle
