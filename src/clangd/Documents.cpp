#include "clangd/Documents.h"

#include "clangd/Channel.h"
#include "support/Paths.h"

namespace lifecycle {

using llvm::json::Value;

std::string pathOf(StringRef Uri) {
  return Uri.consume_front("file://") ? realPath(unescapeFromUri(Uri)) : "";
}

void Documents::open(const Value &Parameters) {
  const Value &Given = partOf(Parameters, "textDocument");
  if (std::string Path = pathOf(textOf(Given, "uri")); !Path.empty())
    Open[std::move(Path)] = {textOf(Given, "uri").str(),
                             textOf(Given, "text").str(),
                             partOf(Given, "version")};
}

void Documents::change(const Value &Parameters) {
  const auto Found = Open.find(pathOf(textOf(Parameters, "textDocument.uri")));
  const auto *Changes = partOf(Parameters, "contentChanges").getAsArray();
  if (Found == Open.end() || !Changes)
    return;
  Found->second.Version = partOf(Parameters, "textDocument.version");
  std::string &Text = Found->second.Text;
  for (const Value &Change : *Changes) {
    const size_t Begin = offsetOf(Text, partOf(Change, "range.start"), Units);
    const size_t End = partOf(Change, "range").getAsNull()
                           ? Text.size()
                           : offsetOf(Text, partOf(Change, "range.end"), Units);
    Text.replace(Begin, std::max(Begin, End) - Begin, textOf(Change, "text"));
  }
}

void Documents::close(const Value &Parameters) {
  Open.erase(pathOf(textOf(Parameters, "textDocument.uri")));
}

Drafts Documents::texts() const {
  Drafts All;
  for (const auto &[Path, Next] : Open)
    All[Path] = Next.Text;
  return All;
}

} // namespace lifecycle
