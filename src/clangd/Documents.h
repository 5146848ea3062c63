// The files that are open in the editor, with their unsaved texts.

#pragma once

#include "clangd/Positions.h"
#include "support/Drafts.h"

namespace lifecycle {

struct Document {
  /// As the editor spells it.
  std::string Uri;
  std::string Text;
  llvm::json::Value Version = nullptr;
  /// What clangd last published for it.
  llvm::json::Value Published = nullptr;
  /// Its compilation database, once a check has been enabled for it.
  std::string Project = {};
};

/// Each method takes the parameters of a message from the editor.
struct Documents {
  void open(const llvm::json::Value &Parameters);
  void change(const llvm::json::Value &Parameters);
  void close(const llvm::json::Value &Parameters);

  Drafts texts() const;

  /// Keyed by real path.
  std::map<std::string, Document, std::less<>> Open;
  Encoding Units = Encoding::Utf16;
};

/// Returns the path in `file:///path`, `file:/path` or `file://localhost/path`,
/// or an empty string if the URI does not name a local file.
std::string spelledPathOf(llvm::StringRef Uri);
/// The same, as a real path.
std::string pathOf(llvm::StringRef Uri);

/// Removes `localhost` from each URI, since clangd would read it as a
/// directory. Returns true if any URI changed.
bool dropLocalHost(llvm::json::Value &Message);

} // namespace lifecycle
