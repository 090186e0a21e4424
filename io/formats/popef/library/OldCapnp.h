#pragma once

#include <capnp/common.h>

// Cap'n Proto 0.9 counts on C++20 reversing these comparisons, which newer compilers no longer do.
#if CAPNP_VERSION < 10000 && (defined(__clang__) || __GNUC__ >= 13)
namespace kj {
inline bool operator==(const char* text, const StringPtr& other)
{
    return other == StringPtr(text);
}
inline bool operator!=(const char* text, const StringPtr& other)
{
    return other != StringPtr(text);
}
} // namespace kj
#endif
