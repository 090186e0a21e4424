#pragma once

#include "app/cli/run/RunArguments.h"
#include "model/core/Error.h"
#include "model/input/TensorSpec.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cmath>

// What the commands that run models share of their command lines.
namespace netloupe::cli {

/// `choices` are parted by bars.
inline int indexAmong(const char* choices, const QString& word)
{
    const qsizetype index = QString(choices).split('|').indexOf(word.trimmed().toLower());
    if (index < 0)
        fail(Tr::tr("\"%1\" is not one of %2."), word, QString(choices));
    return int(index);
}

/// Declares options under one heading of the help text.
struct OptionGroup {
    CLI::App& command;
    std::string heading;

    CLI::Option* each(const char* name, const char* valueName, const QString& help,
                      const std::function<void(const QString&)>& take) const
    {
        const auto callback = [=](const CLI::results_t& words) {
            for (const std::string& word : words)
                within(QString(name).section(',', -1), [&] { take(QString::fromStdString(word)); });
            return true;
        };
        return command.add_option(name, callback, help.toStdString())->type_name(valueName)->group(heading);
    }

    CLI::Option* text(const char* name, const char* valueName, const QString& help, QString& target) const
    {
        return each(name, valueName, help, [&target](const QString& word) { target = word; });
    }

    void list(const char* name, const char* valueName, const QString& help, QStringList& target) const
    {
        each(name, valueName, help, [&target](const QString& word) { target << word; })->take_all();
    }

    void count(const char* name, const char* valueName, const QString& help, int& target) const
    {
        each(name, valueName, help, [&target](const QString& word) {
            target = word.toInt();
            if (target < 1)
                fail(Tr::tr("\"%1\" is not a whole number above 0."), word);
        });
    }

    void tolerance(const char* name, const QString& help, std::optional<double>& target) const
    {
        each(name, "X", help, [&target](const QString& word) {
            target = parseValues(ElementType::Float64, {}, {word}).as<double>()[0];
            if (!(*target >= 0))
                fail(Tr::tr("A tolerance must not be negative."));
        });
    }

    void share(const char* name, const QString& help, std::optional<double>& target) const
    {
        each(name, "X", help, [&target](const QString& word) {
            target = parseValues(ElementType::Float64, {}, {word}).as<double>()[0];
            if (std::isnan(*target) || *target < 0 || *target > 1)
                fail(Tr::tr("\"%1\" is not a number from 0 to 1."), word);
        });
    }

    template <class Enum>
    CLI::Option* choice(const char* name, const char* choices, const QString& help, Enum& target,
                        int first) const
    {
        return each(name, choices, help, [&target, choices, first](const QString& word) {
            target = Enum(first + indexAmong(choices, word));
        });
    }

    CLI::Option* flag(const char* name, const QString& help, bool& target) const
    {
        return command.add_flag(name, target, help.toStdString())->group(heading);
    }
};

void addInputOptions(CLI::App& command, RunArguments& arguments);
/// For the commands that take a labelled set.
void addSampleOptions(CLI::App& command, RunArguments& arguments, QString& answersPath);

} // namespace netloupe::cli
