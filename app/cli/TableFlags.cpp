#include "app/cli/TableFlags.h"

#include "model/core/Error.h"
#include "model/table/TableOptions.h"

#include <QFileInfo>

#include <map>

namespace netloupe::cli {

std::vector<char*> withoutTableFlags(int argc, char** argv)
{
    std::vector<char*> others;
    std::map<QString, TableOptions> byPath;
    for (int i = 0; i < argc; ++i) {
        const QString word = QString::fromUtf8(argv[i]);
        const QString name = word.section('=', 0, 0).mid(2);
        if (!word.startsWith("--") || !TableOptions::names().contains(name)) {
            others.push_back(argv[i]);
            continue;
        }
        within("--" + name, [&] {
            if (!word.contains('=') && i + 1 == argc)
                fail(Tr::tr("A value is missing."));
            const QString value = word.contains('=') ? word.section('=', 1) : QString::fromUtf8(argv[++i]);
            const qsizetype mark = value.size() > 1 ? value.lastIndexOf('=') : -1;
            const QString path = value.left(std::max<qsizetype>(mark, 0));
            if (!path.isEmpty() && !QFileInfo(path).isFile())
                fail(Tr::tr("%1: There is no such file."), path);
            byPath[QFileInfo(path).canonicalFilePath()].set(name, value.mid(mark + 1));
        });
    }
    for (const auto& [path, options] : byPath)
        chooseTableOptions(path, options);
    return others;
}

QString tableFlagsHelp()
{
    return Tr::tr("Tables, where they are not read as they should be (FILE=VALUE applies to one file):") +
           "\n  --separator comma|semicolon|tab|space|bar|none"
           "\n  --header yes|no|LINE"
           "\n  --decimal point|comma"
           "\n  --columns 1,3-5,NAME\n";
}

} // namespace netloupe::cli
