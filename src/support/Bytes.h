// Serialises numbers and strings to bytes, and reads them back.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/LEB128.h"
#include <string>

namespace lifecycle {

constexpr size_t LongestNumber = 10;

struct ByteWriter {
  std::string Bytes;

  void number(uint64_t Value) {
    uint8_t Encoded[LongestNumber];
    Bytes.append(reinterpret_cast<char *>(Encoded),
                 llvm::encodeULEB128(Value, Encoded));
  }
  void text(llvm::StringRef Value) {
    number(Value.size());
    Bytes += Value;
  }
};

/// After the first read error, it returns only zeros and empty strings.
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
    // LLVM's decoder shifts too far on overlong input, so limit its input.
    const llvm::StringRef Head = Rest.take_front(LongestNumber);
    const uint64_t Value = llvm::decodeULEB128(Head.bytes_begin(), &Length,
                                               Head.bytes_end(), &Problem);
    Rest = Rest.substr(Length);
    if (Problem)
      fail();
    return Problem ? 0 : Value;
  }
  /// Reads an element count. Fails if fewer bytes than that remain.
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
