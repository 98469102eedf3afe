// DataTool
