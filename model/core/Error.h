#pragma once

#include "model/core/Text.h"

#include <stdexcept>

namespace netloupe {

/// Any failure that the user should read: a sentence that names the file, the place and, where known, the
/// remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message);
    QString message() const;
};

template <class... Arguments>
[[noreturn, gnu::cold]] void fail(const QString& pattern, const Arguments&... arguments)
{
    throw Error(formatted(pattern, arguments...));
}

/// Runs `action`, and puts `place` before the message of any Error that it throws.
template <class Action>
decltype(auto) within(const QString& place, const Action& action)
{
    try {
        return action();
    } catch (const Error& error) {
        throw Error(error.message().startsWith(place + ':') ? error.message()
                                                            : place + ": " + error.message());
    }
}

/// What to tell the user about any exception, ours or a library's.
QString messageOf(const std::exception& exception);

} // namespace netloupe
