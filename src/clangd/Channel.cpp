#include "clangd/Channel.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <array>

namespace json = llvm::json;

namespace lifecycle {

using llvm::StringRef;

/// The same limit as in clangd.
constexpr size_t LongestMessage = 1U << 30U;

Channel::Channel(int Input, int Output)
    : In(fdopen(Input, "rb")),
      Out(std::in_place, Output, /*shouldClose=*/true) {}

Channel::~Channel() { std::fclose(In); }

std::optional<std::string> Channel::receive() {
  size_t Length = 0;
  std::array<char, 256> Line{};
  while (std::fgets(Line.data(), Line.size(), In)) {
    StringRef Header = StringRef(Line.data()).trim();
    if (Header.empty() && Length != 0) {
      std::string Text(Length, '\0');
      if (std::fread(Text.data(), 1, Length, In) != Length)
        break;
      return Text;
    }
    if (Header.consume_front("Content-Length:") &&
        (Header.trim().getAsInteger(10, Length) || Length > LongestMessage))
      Length = 0;
  }
  return std::nullopt;
}

void Channel::forward(StringRef Text) {
  const std::lock_guard Hold(Guard);
  if (!Out)
    return;
  *Out << "Content-Length: " << Text.size() << "\r\n\r\n" << Text;
  Out->flush();
  Out->clear_error();
}

void Channel::send(json::Object Message) {
  Message["jsonrpc"] = "2.0";
  forward(llvm::formatv("{0}", json::Value(std::move(Message))).str());
}

void Channel::notify(StringRef Method, json::Object Parameters) {
  send(json::Object{{"method", Method}, {"params", std::move(Parameters)}});
}

void Channel::hangUp() {
  const std::lock_guard Hold(Guard);
  Out.reset();
}

const json::Value &partOf(const json::Value &Message, StringRef Path) {
  static const json::Value Absent = nullptr;
  const json::Value *Part = &Message;
  for (const StringRef Key : llvm::split(Path, '.')) {
    const json::Object *Fields = Part->getAsObject();
    Part = Fields ? Fields->get(Key) : nullptr;
    if (!Part)
      return Absent;
  }
  return *Part;
}

StringRef textOf(const json::Value &Message, StringRef Path) {
  return partOf(Message, Path).getAsString().value_or("");
}

} // namespace lifecycle
