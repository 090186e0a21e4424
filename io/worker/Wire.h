#pragma once

#include <QByteArray>
#include <QString>

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>
#include <variant>

// How values pass between two of our processes. Nothing keeps these bytes, so their layout may change freely.
// A struct lists its fields in wireFields(), as a member or beside it; one without pointers needs no list.
// Any other type has a writeWire() and a readWire().
namespace netloupe {

class Loans;
class Borrower;

/// Throws Error: what was read cannot have been written.
void expectWellFormed(bool isWellFormed);

namespace wire {

template <class T, template <class...> class Template>
constexpr bool isInstanceOf = false;
template <template <class...> class Template, class... Arguments>
constexpr bool isInstanceOf<Template<Arguments...>, Template> = true;

template <class T>
concept HasFields = requires(T& value) { value.wireFields(); } || requires(T& value) { wireFields(value); };
template <class T>
concept TupleLike = requires { std::tuple_size<T>::value; };
/// Its elements are copied as one block.
template <class T>
concept PlainList =
    std::is_arithmetic_v<typename T::value_type> || std::is_same_v<typename T::value_type, std::byte> ||
    std::is_same_v<typename T::value_type, QChar>;

template <HasFields T>
auto fieldsOf(T& value)
{
    if constexpr (requires { value.wireFields(); })
        return value.wireFields();
    else
        return wireFields(value);
}

} // namespace wire

class WireWriter {
public:
    virtual ~WireWriter() = default;
    virtual void writeBytes(std::span<const std::byte> bytes) = 0;

    template <class... Values>
    void operator()(const Values&... values)
    {
        (put(values), ...);
    }

    /// Where set, tensors and bytes are lent instead of being written in full.
    Loans* loans = nullptr;

private:
    template <class T>
    void put(const T& value)
    {
        const auto putAll = [this](const auto&... parts) { (*this)(parts...); };
        if constexpr (requires { writeWire(*this, value); }) {
            writeWire(*this, value);
        } else if constexpr (wire::HasFields<T>) {
            std::apply(putAll, wire::fieldsOf(const_cast<T&>(value)));
        } else if constexpr (wire::TupleLike<T>) {
            std::apply(putAll, value);
        } else if constexpr (wire::isInstanceOf<T, std::optional> || wire::isInstanceOf<T, std::shared_ptr>) {
            put(bool(value));
            if (value)
                put(*value);
        } else if constexpr (wire::isInstanceOf<T, std::variant>) {
            put(value.index());
            std::visit(putAll, value);
        } else if constexpr (wire::PlainList<T>) {
            put(std::size_t(value.size()));
            writeBytes(std::as_bytes(std::span(value.data(), value.size())));
        } else if constexpr (std::ranges::range<T>) {
            put(std::size_t(value.size()));
            std::ranges::for_each(value, putAll);
        } else {
            static_assert(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>);
            writeBytes(std::as_bytes(std::span(&value, 1)));
        }
    }
};

/// Trusts no count: memory is taken only as the bytes arrive. Failures throw Error.
class WireReader {
public:
    virtual ~WireReader() = default;
    virtual void readBytes(std::span<std::byte> out) = 0;

    /// A span must have the size of the list that was written, and is filled in place.
    template <class... Values>
    void operator()(Values&... values)
    {
        constexpr int maxDepth = 512;
        expectWellFormed(++m_depth < maxDepth);
        (take(values), ...);
        --m_depth;
    }

    template <class T>
    T next()
    {
        T value{};
        (*this)(value);
        return value;
    }

    /// Set where what is read may be a loan.
    Borrower* borrower = nullptr;

protected:
    void forgetDepth() { m_depth = 0; }

private:
    template <class T>
    void take(T& value)
    {
        const auto takeAll = [this](auto&... parts) { (*this)(parts...); };
        if constexpr (requires { readWire(*this, value); }) {
            readWire(*this, value);
        } else if constexpr (std::is_same_v<T, bool>) {
            value = next<std::uint8_t>() != 0;
        } else if constexpr (wire::HasFields<T>) {
            std::apply(takeAll, wire::fieldsOf(value));
        } else if constexpr (wire::TupleLike<T>) {
            std::apply(takeAll, value);
        } else if constexpr (wire::isInstanceOf<T, std::optional>) {
            value = next<bool>() ? T(next<typename T::value_type>()) : T();
        } else if constexpr (wire::isInstanceOf<T, std::shared_ptr>) {
            using Held = std::remove_const_t<typename T::element_type>;
            value = next<bool>() ? std::make_shared<Held>(next<Held>()) : nullptr;
        } else if constexpr (wire::isInstanceOf<T, std::variant>) {
            takeAlternative(value, next<std::size_t>());
        } else if constexpr (std::is_same_v<T, std::span<std::byte>>) {
            expectWellFormed(next<std::size_t>() == value.size());
            readBytes(value);
        } else if constexpr (wire::PlainList<T>) {
            takePlainList(value);
        } else if constexpr (std::ranges::range<T>) {
            value.clear();
            for (auto count = next<std::size_t>(); count > 0; --count)
                value.push_back(next<typename T::value_type>());
        } else {
            static_assert(std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>);
            readBytes(std::as_writable_bytes(std::span(&value, 1)));
        }
    }

    template <std::size_t Index = 0, class Variant>
    void takeAlternative(Variant& value, std::size_t index)
    {
        if constexpr (Index == std::variant_size_v<Variant>)
            expectWellFormed(false);
        else if (index == Index)
            take(value.template emplace<Index>());
        else
            takeAlternative<Index + 1>(value, index);
    }

    template <class List>
    void takePlainList(List& list)
    {
        constexpr std::size_t firstStep = 1 << 20;
        list.clear();
        for (std::size_t count = next<std::size_t>(), done = 0; done < count; done = list.size()) {
            const std::size_t step = std::min(count - done, std::max(3 * done, firstStep));
            list.resize(done + step);
            readBytes(std::as_writable_bytes(std::span(list.data() + done, step)));
        }
    }

    int m_depth = 0;
};

class MemoryWriter final : public WireWriter {
public:
    void writeBytes(std::span<const std::byte> part) override
    {
        bytes.append(QByteArrayView(part.data(), std::ssize(part)));
    }

    QByteArray bytes;
};

class MemoryReader final : public WireReader {
public:
    explicit MemoryReader(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    void readBytes(std::span<std::byte> out) override;
    bool atEnd() const { return m_position == m_bytes.size(); }

private:
    QByteArray m_bytes;
    qsizetype m_position = 0;
};

template <class... Values>
QByteArray wireBytes(const Values&... values)
{
    MemoryWriter writer;
    writer(values...);
    return writer.bytes;
}

} // namespace netloupe
