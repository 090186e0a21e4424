#include "io/formats/pytorch/Pickle.h"

#include "model/core/Error.h"
#include "model/tensor/Shape.h"

#include <QHash>

namespace netloupe::pytorch {
namespace {

using Object = Pickle::Object;
using Kind = Object::Kind;

constexpr std::size_t maxPickleSteps = 20'000'000;
constexpr std::size_t maxPickleObjects = 5'000'000;
constexpr std::int64_t keptTextBytes = 1024;

class PickleReader {
public:
    PickleReader(ByteReader& reader, std::vector<Object>& objects) : m_reader(reader), m_objects(objects) {}

    int read(const Progress& progress)
    {
        m_objects.emplace_back();
        for (std::size_t step = 0; step < maxPickleSteps && m_objects.size() < maxPickleObjects; ++step) {
            if (step % 65536 == 0)
                progress.report(m_reader.position(), m_reader.source()->size());
            const auto code = m_reader.number<std::uint8_t>();
            if (code == '.')
                return pop();
            if (!readScalar(code) && !readContainer(code) && !readCall(code) && !readBookkeeping(code))
                failAsMalformed();
        }
        fail(Tr::tr("The pickle has more than %1 objects."), maxPickleObjects);
    }

private:
    [[noreturn]] void failAsMalformed() const
    {
        fail(Tr::tr("The file is damaged or cut short at byte %1."), m_reader.position() - 1);
    }

    bool push(Object object)
    {
        m_stack.push_back(int(m_objects.size()));
        m_objects.push_back(std::move(object));
        return true;
    }

    int top() const
    {
        if (m_stack.size() <= (m_marks.empty() ? 0 : m_marks.back()))
            failAsMalformed();
        return m_stack.back();
    }

    int pop()
    {
        const int index = top();
        m_stack.pop_back();
        return index;
    }

    std::vector<int> popLast(std::size_t count)
    {
        std::vector<int> items(count);
        while (count > 0)
            items[--count] = pop();
        return items;
    }

    std::vector<int> popMarked()
    {
        if (m_marks.empty())
            failAsMalformed();
        std::vector<int> items = popLast(m_stack.size() - m_marks.back());
        m_marks.pop_back();
        return items;
    }

    /// Object 0 stands for every None, so it must stay as it is.
    Object& changedTop()
    {
        if (top() == 0)
            failAsMalformed();
        return m_objects[top()];
    }

    QByteArray line()
    {
        QByteArray text;
        for (char next = m_reader.number<char>(); next != '\n'; next = m_reader.number<char>()) {
            if (text.size() >= keptTextBytes)
                failAsMalformed();
            text += next;
        }
        return text;
    }

    bool pushWhole(std::int64_t number, Kind kind = Kind::Whole)
    {
        return push({.kind = kind, .whole = number, .real = double(number)});
    }

    bool pushText(Kind kind, std::int64_t size)
    {
        Object text{.kind = kind, .whole = m_reader.position(), .size = size};
        text.text = m_reader.take(std::min(size, keptTextBytes)).toByteArray();
        m_reader.skip(size - text.text.size());
        return push(std::move(text));
    }

    /// Two's complement of any length. What is past 64 bits becomes a real number.
    bool pushLong(std::int64_t size)
    {
        const QByteArrayView bytes = m_reader.take(size);
        std::uint64_t whole = !bytes.empty() && std::int8_t(bytes.back()) < 0 ? ~std::uint64_t(0) : 0;
        double real = whole == 0 ? 0 : -1;
        for (qsizetype i = bytes.size(); i-- > 0;) {
            whole = whole << 8U | std::uint8_t(bytes[i]);
            real = real * 256 + std::uint8_t(bytes[i]);
        }
        return size <= 8 ? pushWhole(std::int64_t(whole)) : push({.kind = Kind::Real, .real = real});
    }

    bool pushDecimal()
    {
        QByteArray digits = line();
        digits.chop(digits.endsWith('L') ? 1 : 0);
        bool fits = false;
        const std::int64_t number = digits.toLongLong(&fits);
        return fits ? pushWhole(number, digits == "00" || digits == "01" ? Kind::Truth : Kind::Whole)
                    : push({.kind = Kind::Real, .real = digits.toDouble()});
    }

    bool readScalar(std::uint8_t code)
    {
        switch (code) {
        case 'N':
            m_stack.push_back(0);
            return true;
        case 0x88:
        case 0x89:
            return pushWhole(code == 0x88 ? 1 : 0, Kind::Truth);
        case 'I':
        case 'L':
            return pushDecimal();
        case 'J':
            return pushWhole(m_reader.number<std::int32_t>());
        case 'K':
            return pushWhole(m_reader.number<std::uint8_t>());
        case 'M':
            return pushWhole(m_reader.number<std::uint16_t>());
        case 0x8A:
            return pushLong(m_reader.number<std::uint8_t>());
        case 0x8B:
            return pushLong(m_reader.number<std::int32_t>());
        case 'G':
            return push({.kind = Kind::Real, .real = m_reader.number<double>(true)});
        case 0x8C:
            return pushText(Kind::Text, m_reader.number<std::uint8_t>());
        case 'X':
            return pushText(Kind::Text, m_reader.number<std::uint32_t>());
        case 0x8D:
            return pushText(Kind::Text, m_reader.number<std::int64_t>());
        case 'U':
        case 'C':
            return pushText(Kind::Bytes, m_reader.number<std::uint8_t>());
        case 'T':
        case 'B':
            return pushText(Kind::Bytes, m_reader.number<std::uint32_t>());
        case 0x8E:
        case 0x96:
            return pushText(Kind::Bytes, m_reader.number<std::int64_t>());
        default:
            return false;
        }
    }

    bool extendTop(const std::vector<int>& items, bool arePairs)
    {
        Object& container = changedTop();
        container.items.insert(container.items.end(), items.begin(), items.end());
        container.hasPairs = container.hasPairs || arePairs;
        return true;
    }

    bool readContainer(std::uint8_t code)
    {
        switch (code) {
        case ')':
        case ']':
        case 0x8F:
            return push({.kind = Kind::List});
        case '}':
            return push({.kind = Kind::Dictionary, .hasPairs = true});
        case 't':
        case 'l':
        case 0x91:
            return push({.kind = Kind::List, .items = popMarked()});
        case 'd':
            return push({.kind = Kind::Dictionary, .items = popMarked(), .hasPairs = true});
        case 0x85:
        case 0x86:
        case 0x87:
            return push({.kind = Kind::List, .items = popLast(code - 0x84)});
        case 'a':
            return extendTop(popLast(1), false);
        case 's':
            return extendTop(popLast(2), true);
        case 'e':
        case 0x90:
            return extendTop(popMarked(), false);
        case 'u':
            return extendTop(popMarked(), true);
        default:
            return false;
        }
    }

    bool pushName()
    {
        const QByteArray module = line();
        return push({.kind = Kind::Name, .text = module + '.' + line()});
    }

    /// Python 2's classes have their arguments loose on the stack.
    bool pushOldCall(std::vector<int> arguments, bool isNamedFirst)
    {
        if (isNamedFirst && arguments.empty())
            failAsMalformed();
        const int callee = isNamedFirst ? arguments[0] : pop();
        arguments.erase(arguments.begin(), arguments.begin() + (isNamedFirst ? 1 : 0));
        push({.kind = Kind::List, .items = std::move(arguments)});
        return push({.kind = Kind::Call, .callee = callee, .arguments = pop()});
    }

    bool readCall(std::uint8_t code)
    {
        std::vector<int> parts;
        switch (code) {
        case 'c':
            return pushName();
        case 0x93:
            parts = popLast(2);
            return push(
                {.kind = Kind::Name, .text = m_objects[parts[0]].text + '.' + m_objects[parts[1]].text});
        case 'R':
        case 0x81:
        case 0x92:
            parts = popLast(code == 0x92 ? 3 : 2);
            return push({.kind = Kind::Call, .callee = parts[0], .arguments = parts[1]});
        case 'i':
            parts = popMarked();
            return pushName() && pushOldCall(parts, false);
        case 'o':
            return pushOldCall(popMarked(), true);
        case 'b':
            parts = popLast(1);
            changedTop().state = parts[0];
            return true;
        case 'Q':
            return push({.kind = Kind::Persistent, .arguments = pop()});
        default:
            return false;
        }
    }

    void recall(std::uint32_t slot)
    {
        if (!m_memo.contains(slot))
            failAsMalformed();
        m_stack.push_back(m_memo[slot]);
    }

    bool readBookkeeping(std::uint8_t code)
    {
        switch (code) {
        case 0x80:
            m_reader.skip(1);
            break;
        case 0x95:
            m_reader.skip(8);
            break;
        case '(':
            m_marks.push_back(m_stack.size());
            break;
        case '0':
            pop();
            break;
        case '1':
            popMarked();
            break;
        case '2':
            m_stack.push_back(top());
            break;
        case 'q':
            m_memo.insert(m_reader.number<std::uint8_t>(), top());
            break;
        case 'r':
            m_memo.insert(m_reader.number<std::uint32_t>(), top());
            break;
        case 0x94:
            m_memo.insert(std::uint32_t(m_memo.size()), top());
            break;
        case 'h':
            recall(m_reader.number<std::uint8_t>());
            break;
        case 'j':
            recall(m_reader.number<std::uint32_t>());
            break;
        default:
            return false;
        }
        return true;
    }

    ByteReader& m_reader;
    std::vector<Object>& m_objects;
    std::vector<int> m_stack;
    std::vector<std::size_t> m_marks;
    QHash<std::uint32_t, int> m_memo;
};

} // namespace

Pickle::Pickle(ByteReader& reader, const Progress& progress)
    : m_source(reader.source()), m_root(PickleReader(reader, m_objects).read(progress))
{
}

int Pickle::item(int list, std::size_t position) const
{
    const std::vector<int>& items = m_objects[list].items;
    return position < items.size() ? items[position] : 0;
}

std::vector<std::int64_t> Pickle::wholes(int list) const
{
    // torch.Size is a call with the tuple.
    const std::vector<int>& items =
        m_objects[m_objects[list].kind == Kind::Call ? argument(list, 0) : list].items;
    std::vector<std::int64_t> numbers(std::min<std::size_t>(items.size(), maxRank + 1));
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = m_objects[items[i]].whole;
    return numbers;
}

} // namespace netloupe::pytorch
