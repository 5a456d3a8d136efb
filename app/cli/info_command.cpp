#include "cli/command.h"
#include "core/json.h"
#include "geometry/shapes.h"

namespace shaderlab {
namespace {

Json describeMesh(const SourceMesh& mesh) {
    Json attributes = Json::array({"positions"});
    for (const auto& [attribute, present] : {std::pair("normals", !mesh.cornerNormals.empty()),
                                             {"texcoords", !mesh.cornerTexcoords.empty()},
                                             {"colors", !mesh.colors.empty()},
                                             {"smoothing_groups", !mesh.smoothingGroups.empty()}}) {
        if (present) {
            attributes.push_back(attribute);
        }
    }
    Json materials = Json::array();
    for (const MeshMaterial& material : mesh.materials) {
        const glm::vec3& color = material.diffuse;
        Json entry{
            {"name", material.name},
            {"diffuse",
             {shortestDecimal(color.r), shortestDecimal(color.g), shortestDecimal(color.b)}}};
        for (const auto& [key, image] : {std::pair("texture", material.texture),
                                         {"normal_map", material.normalMap},
                                         {"height_map", material.heightMap}}) {
            if (!image.empty()) {
                entry[key] = image;
            }
        }
        materials.push_back(entry);
    }
    return {{"triangles", mesh.triangleCount()},
            {"vertices", mesh.positions.size()},
            {"min", {mesh.min.x, mesh.min.y, mesh.min.z}},
            {"max", {mesh.max.x, mesh.max.y, mesh.max.z}},
            {"attributes", attributes},
            {"materials", materials}};
}

class InfoCommand : public Command {
public:
    InfoCommand() {
        name = "info";
        help = "Print a mesh's counts, box, attributes and materials";
        options = {{"MESH", &mesh_, "A file or a built-in mesh", "", true},
                   {"--json", &json_, "Print JSON"}};
    }

    ExitStatus run() override {
        ProgressReport report("loading");
        const SourceMesh mesh =
            isBuiltInName(mesh_)
                ? makeBuiltInMesh(mesh_, {}, dataFolder() / "assets" / "meshes", report.progress)
                : readMesh(absolutePath(mesh_), report.progress);
        print(mesh.warnings);
        const Json info = describeMesh(mesh);
        if (json_) {
            fmt::print("{}", formatJson(info));
            return Done;
        }
        const auto point = [](const glm::dvec3& p) {
            return fmt::format("({:.10g}, {:.10g}, {:.10g})", p.x, p.y, p.z);
        };
        fmt::print("triangles   {}\nvertices    {}\nbox         {} to {}\nattributes  "
                   "{}\nmaterials   {}\n",
                   mesh.triangleCount(), mesh.positions.size(), point(mesh.min), point(mesh.max),
                   join(info["attributes"].get<Names>(), ", "), mesh.materials.size());
        for (const MeshMaterial& material : mesh.materials) {
            fmt::print("  {}\n", join(words(join({quote(material.name), material.texture,
                                                  material.normalMap, material.heightMap},
                                                 " ")),
                                      " "));
        }
        return Done;
    }

private:
    std::string mesh_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> infoCommand() {
    return std::make_unique<InfoCommand>();
}

} // namespace shaderlab
