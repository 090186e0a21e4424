#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <string_view>

namespace popef {

/// A nameless temporary file, for bytes whose place in the output has not come yet. Private to the library.
class Spool {
public:
    void write(std::int64_t offset, std::string_view bytes);
    /// Hands the range to `sink` in pieces.
    void copy(std::int64_t offset, std::int64_t count,
              const std::function<void(std::string_view)>& sink) const;

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::unique_ptr<std::FILE, Close> m_file;
    /// Seeking flushes, so it is left out when writes follow each other.
    mutable std::int64_t m_writePosition = 0;
};

} // namespace popef
