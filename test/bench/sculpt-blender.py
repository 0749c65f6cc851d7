# blender -b -P sculpt-blender.py -- simple.glb sculpt.glb out.png size
import sys
import time

import bpy
import numpy

# Blender 3.4's glTF importer uses an alias that NumPy 1.24 removed.
numpy.bool = bool

simple_path, sculpt_path, out_path, size = sys.argv[sys.argv.index("--") + 1 :]


def load(path):
    bpy.ops.import_scene.gltf(filepath=path)
    return bpy.context.selected_objects[0]


bpy.ops.wm.read_factory_settings(use_empty=True)
simple, sculpt = load(simple_path), load(sculpt_path)

image = bpy.data.images.new("normals", int(size), int(size), is_data=True)
material = bpy.data.materials.new("target")
material.use_nodes = True
nodes = material.node_tree.nodes
nodes.active = nodes.new("ShaderNodeTexImage")
nodes.active.image = image
simple.data.materials.append(material)

scene = bpy.context.scene
scene.render.engine = "CYCLES"
scene.cycles.samples = 1
scene.cycles.use_denoising = False
simple.select_set(True)
sculpt.select_set(True)
bpy.context.view_layer.objects.active = simple

start = time.perf_counter()
bpy.ops.object.bake(type="NORMAL", use_selected_to_active=True, cage_extrusion=0.1, margin=16, margin_type="EXTEND")
with open(out_path + ".ms", "w") as report:
    report.write(str(1000 * (time.perf_counter() - start)))

image.filepath_raw = out_path
image.file_format = "PNG"
image.save()
