"""Packs the extension with a bundled release of the server (see packaging/stage)."""

import argparse
import json
import platform
import subprocess
import zipfile
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

Json = dict[str, Any]

HERE = Path(__file__).resolve().parent
TARGETS = {"x86_64": "linux-x64", "aarch64": "linux-arm64"}
MANIFEST_NAMESPACE = "http://schemas.microsoft.com/developer/vsx-schema/2011"
TYPES_NAMESPACE = "http://schemas.openxmlformats.org/package/2006/content-types"
ASSETS = {
    "Microsoft.VisualStudio.Code.Manifest": "package.json",
    "Microsoft.VisualStudio.Services.Content.Details": "README.md",
    "Microsoft.VisualStudio.Services.Content.License": "LICENSE.txt",
}


def setting(entry: Json, schema: Json) -> Json:
    """One entry of the server's schema, in the form that the Settings UI can show."""
    result = {key: value for key, value in entry.items() if not key.startswith("x-")}
    result["markdownDescription"] = result.pop("description")
    result["scope"] = "application" if entry.get("x-typingTrait") else "language-overridable"
    if isinstance(entry["default"], bool):
        del result["enum"]
        result["type"] = "boolean"
    elif "type" not in entry:
        result["type"] = ["boolean", "string"]
    if names := result.pop("propertyNames", None):
        result["properties"] = dict.fromkeys(names["enum"], entry["additionalProperties"])
        result["additionalProperties"] = False
    if inner := entry.get("items", {}).get("properties"):
        # A setting's schema cannot hold a $ref.
        inlined = {key: schema["properties"].get(key, value) for key, value in inner.items()}
        result["items"] = entry["items"] | {"properties": inlined}
    return result


def package_json(schema: Json, version: str) -> Json:
    manifest: Json = json.loads((HERE / "package.json").read_text())
    groups: dict[str, Json] = {"Checking": {}, "Typing": {}}
    for key, entry in schema["properties"].items():
        if key != "$schema":
            group = groups["Typing" if entry.get("x-typingTrait") else "Checking"]
            group[f"spellwright.{key}"] = setting(entry, schema) | {"order": len(group)}
    manifest["contributes"]["configuration"][:0] = [
        {"title": title, "properties": properties} for title, properties in groups.items()
    ]
    return manifest | {"version": version}


def vsix_manifest(manifest: Json) -> bytes:
    root = Element("PackageManifest", Version="2.0.0", xmlns=MANIFEST_NAMESPACE)
    metadata = SubElement(root, "Metadata")
    SubElement(
        metadata,
        "Identity",
        Language="en-US",
        Id=manifest["name"],
        Version=manifest["version"],
        Publisher=manifest["publisher"],
        TargetPlatform=TARGETS[platform.machine()],
    )
    SubElement(metadata, "DisplayName").text = manifest["displayName"]
    SubElement(metadata, "Description").text = manifest["description"]
    engine = {"Id": "Microsoft.VisualStudio.Code.Engine", "Value": manifest["engines"]["vscode"]}
    SubElement(SubElement(metadata, "Properties"), "Property", engine)
    installation = SubElement(root, "Installation")
    SubElement(installation, "InstallationTarget", Id="Microsoft.VisualStudio.Code")
    SubElement(root, "Dependencies")
    assets = SubElement(root, "Assets")
    for kind, name in ASSETS.items():
        SubElement(assets, "Asset", Type=kind, Path=f"extension/{name}", Addressable="true")
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def content_types(names: list[str]) -> bytes:
    root = Element("Types", xmlns=TYPES_NAMESPACE)
    for name in names:
        SubElement(root, "Override", PartName=f"/{name}", ContentType="application/octet-stream")
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def store(archive: zipfile.ZipFile, name: str, content: str | bytes) -> None:
    """`writestr` alone gives mode 0600, which another user cannot read once it is installed."""
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o100644 << 16
    archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def build(release: Path, destination: Path) -> None:
    program = release.resolve() / "bin/spellwright"
    schema = output(program, "schema")
    manifest = package_json(json.loads(schema), output(program, "--version").split()[1])
    bundling = ["--bundle", "--platform=node", "--target=node20", "--external:vscode"]
    made = {
        "extension/package.json": json.dumps(manifest, indent=2),
        "extension/spellwright.schema.json": schema,
        "extension/extension.js": output("esbuild", HERE / "src/extension.ts", *bundling),
    }
    with zipfile.ZipFile(destination, "w", zipfile.ZIP_DEFLATED) as archive:
        store(archive, "extension.vsixmanifest", vsix_manifest(manifest))
        for name, text in made.items():
            store(archive, name, text)
        for path in [HERE / "README.md", *sorted(HERE.glob("walkthrough/*"))]:
            store(archive, f"extension/{path.relative_to(HERE)}", path.read_bytes())
        store(archive, "extension/LICENSE.txt", (HERE.parents[1] / "LICENSE").read_bytes())
        for path in sorted(release.rglob("*")):
            if path.is_file() and not path.is_symlink():
                archive.write(path, f"extension/server/{path.relative_to(release)}")
        store(archive, "[Content_Types].xml", content_types(archive.namelist()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    parser.add_argument("destination", type=Path)
    arguments = parser.parse_args()
    build(arguments.release, arguments.destination)
