#pragma once

namespace clang {
class Preprocessor;
} // namespace clang

namespace lifecycle {

/// Whether the headers that were precompiled for this parse had errors. clangd
/// compiles them apart, and goes on with whatever of them could be read.
bool preambleHasErrors(const clang::Preprocessor &PP);

} // namespace lifecycle
