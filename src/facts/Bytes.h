// Numbers and strings in a row of bytes.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/LEB128.h"
#include <string>

namespace lifecycle {

struct ByteWriter {
  std::string Bytes;

  void number(uint64_t Value) {
    uint8_t Encoded[10];
    Bytes.append(reinterpret_cast<char *>(Encoded),
                 llvm::encodeULEB128(Value, Encoded));
  }
  void text(llvm::StringRef Value) {
    number(Value.size());
    Bytes += Value;
  }
};

/// After the first fault it reads only zeros and empty strings.
struct ByteReader {
  llvm::StringRef Rest;
  bool Failed = false;

  void fail() {
    Failed = true;
    Rest = "";
  }
  uint64_t number() {
    unsigned Length = 0;
    const char *Problem = nullptr;
    const uint64_t Value = llvm::decodeULEB128(Rest.bytes_begin(), &Length,
                                               Rest.bytes_end(), &Problem);
    Rest = Rest.substr(Length);
    if (Problem)
      fail();
    return Problem ? 0 : Value;
  }
  /// A number of things that each take at least a byte.
  size_t count() {
    const uint64_t Value = number();
    if (Value > Rest.size())
      fail();
    return Failed ? 0 : Value;
  }
  llvm::StringRef text() {
    const size_t Length = count();
    const llvm::StringRef Value = Rest.take_front(Length);
    Rest = Rest.drop_front(Length);
    return Value;
  }
};

} // namespace lifecycle
