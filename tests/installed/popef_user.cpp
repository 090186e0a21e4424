#include <netloupe/popef/Model.h>
#include <netloupe/popef/Writer.h>

int main()
{
    popef::FileWriter writer("user.popef");
    writer.createExecutable("net", /*compress=*/true)->stream << "code";
    writer.close();

    popef::Reader reader;
    reader.parseFile("user.popef");
    return reader.executables().at(0).executable() == "code" ? 0 : 1;
}
