#include <popef/Model.hpp>
#include <popef/Writer.hpp>

int main()
{
    const popef::TensorDataInfo info("w", {popef::DataType::U8, {2}});
    popef::FileWriter writer("user.popef");
    writer.createExecutable("net", /*compress=*/true)->stream << "some code";
    writer.createTensorData(info)->stream << "ab";
    writer.close();

    popef::Reader reader;
    reader.parseFile("user.popef");
    popef::ExecutableReader first = reader.executables().at(0);
    std::string word;
    first.executable >> word;
    popef::ExecutableReader copy = first;
    popef::TensorReader tensor = reader.tensors().at(0);
    const bool isRight = word == "some" && copy.executable.get() == 's' &&
                         first.readExecutable() == "some code" && tensor.info == info &&
                         tensor.info != popef::TensorDataInfo() && tensor.data.get() == 'a';
    return isRight ? 0 : 1;
}
