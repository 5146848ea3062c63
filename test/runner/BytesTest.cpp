// The numbers that the cache's files are made of.

#include "support/Bytes.h"
#include <gtest/gtest.h>

namespace lifecycle::test {
namespace {

TEST(Bytes, TheLargestNumberIsReadBack) {
  ByteWriter Out;
  Out.number(UINT64_MAX);
  EXPECT_EQ(ByteReader{Out.Bytes}.number(), UINT64_MAX);
}

TEST(Bytes, ALongerNumberIsDamage) {
  const std::string Padded = std::string(LongestNumber, '\x80') + '\0';
  ByteReader In{Padded};
  In.number();
  EXPECT_TRUE(In.Failed);
}

} // namespace
} // namespace lifecycle::test
