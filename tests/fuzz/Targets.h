#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <map>

namespace netloupe::fuzz {

/// Takes any bytes through one parser, and what follows it in the programs. Whatever it throws, other than
/// Error, is a fault.
using Target = std::function<void(const QByteArray& bytes)>;

/// By name, which is also that of the folder with its cases.
const std::map<QString, Target>& targets();

} // namespace netloupe::fuzz
