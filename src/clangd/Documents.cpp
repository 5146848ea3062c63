#include "clangd/Documents.h"

#include "clangd/Channel.h"
#include "support/Paths.h"

namespace lifecycle {

using llvm::json::Value;

constexpr llvm::StringLiteral LocalHost = "file://localhost";

std::string spelledPathOf(StringRef Uri) {
  const bool IsFile = Uri.consume_front_insensitive(LocalHost) ||
                      Uri.consume_front_insensitive("file://") ||
                      Uri.consume_front_insensitive("file:");
  // Anything before the slash is the name of another host.
  return IsFile && Uri.starts_with("/") ? unescapeFromUri(Uri) : "";
}

std::string pathOf(StringRef Uri) {
  const std::string Path = spelledPathOf(Uri);
  return Path.empty() ? "" : realPath(Path);
}

static bool dropLocalHostFromUri(Value &Uri) {
  StringRef Path = Uri.getAsString().value_or("");
  if (!Path.consume_front_insensitive(LocalHost) || !Path.starts_with("/"))
    return false;
  Uri = "file://" + Path.str();
  return true;
}

bool dropLocalHost(Value &Message) {
  bool HasChanged = false;
  if (llvm::json::Array *Items = Message.getAsArray())
    for (Value &Item : *Items)
      HasChanged |= dropLocalHost(Item);
  if (llvm::json::Object *Fields = Message.getAsObject())
    for (auto &[Key, Field] : *Fields)
      HasChanged |= StringRef(Key).ends_with_insensitive("uri")
                        ? dropLocalHostFromUri(Field)
                        : dropLocalHost(Field);
  return HasChanged;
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
