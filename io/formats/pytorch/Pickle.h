#pragma once

#include "io/core/ByteReader.h"
#include "model/core/Progress.h"

#include <vector>

namespace netloupe::pytorch {

/// What a pickle would build, as inert data: nothing is imported, and a call is only a record of itself.
class Pickle {
public:
    struct Object {
        enum class Kind : std::uint8_t {
            None,
            Truth,
            Whole,
            Real,
            Text,
            Bytes,
            List,
            Dictionary,
            Name,
            Call,
            Persistent
        };

        Kind kind = Kind::None;
        /// Indices of objects, with 0 for None. They may form cycles.
        int callee = 0;
        int arguments = 0;
        int state = 0;
        /// For text and bytes: where they start in the source, and their size.
        std::int64_t whole = 0;
        std::int64_t size = 0;
        double real = 0;
        /// `module.name` for a name. Of long text and bytes, only the start.
        QByteArray text;
        /// The items of a list, tuple or set. A dictionary has keys and values in turn.
        std::vector<int> items;
        /// Whether the items of a call's result came as such pairs.
        bool hasPairs = false;
    };

    /// Reads up to the end of one pickle, of protocol 1 to 5. Throws Error.
    Pickle(ByteReader& reader, const Progress& progress);

    int root() const { return m_root; }
    int count() const { return int(m_objects.size()); }
    const Object& operator[](int index) const { return m_objects[index]; }

    /// 0 if there is none.
    int item(int list, std::size_t position) const;
    int argument(int call, std::size_t position) const { return item(m_objects[call].arguments, position); }
    /// The name that a call calls; empty for any other object.
    const QByteArray& calleeOf(int call) const { return m_objects[m_objects[call].callee].text; }
    /// The first items of a list as integers: more than any shape has.
    std::vector<std::int64_t> wholes(int list) const;
    /// All of a text or of bytes.
    BytesPtr contentOf(int index) const
    {
        return byteRange(m_source, m_objects[index].whole, m_objects[index].size);
    }

private:
    BytesPtr m_source;
    std::vector<Object> m_objects;
    int m_root = 0;
};

} // namespace netloupe::pytorch
